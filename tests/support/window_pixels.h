#pragma once

#include <QImage>

#include <cstdlib>

namespace petka::test {

/// Returns a page-aligned image, like a real window's. A plain QImage can lie 16 bytes further into a page
/// than a backdrop of its size, and some AMD processors then copy ten times as slowly.
inline QImage windowPixels(QSize size) {
    constexpr std::size_t kPage = 4096;
    const std::size_t pages = sizeof(QRgb) * size.width() * size.height() / kPage + 1;
    auto* pixels = static_cast<uchar*>(std::aligned_alloc(kPage, pages * kPage));
    return {pixels, size.width(), size.height(), QImage::Format_RGB32, std::free, pixels};
}

} // namespace petka::test

#pragma once

#include <QImage>

#include <cstdlib>

namespace petka::test {

/// A real window's pixels start at a page of memory. A plain QImage can lie right after a backdrop of its
/// size, 16 bytes further into a page, and some AMD processors then copy ten times as slowly.
inline QImage windowPixels(QSize size) {
    constexpr std::size_t kPage = 4096;
    const std::size_t pages = sizeof(QRgb) * size.width() * size.height() / kPage + 1;
    auto* pixels = static_cast<uchar*>(std::aligned_alloc(kPage, pages * kPage));
    return {pixels, size.width(), size.height(), QImage::Format_RGB32, std::free, pixels};
}

} // namespace petka::test

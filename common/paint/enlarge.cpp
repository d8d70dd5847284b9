#include "common/paint/enlarge.h"

#include <cstring>
#include <span>

namespace petka {
namespace {

/// Pixels are moved four at a time, which the compiler turns into one instruction.
using Quad = std::array<QRgb, 4>;
constexpr int kQuad = std::tuple_size_v<Quad>;
/// The work is done in bands this high, which stay in the processor's cache.
constexpr int kBandRows = 48;

/// Stretches rows of pixels by repeating some of them.
class Stretcher {
public:
    /// The result's pixel x is the source's pixel `first + step * x`. `step` is at most 1.
    Stretcher(double first, double step, int width) {
        for (int x = 0; x < width; ++x) {
            const int from = std::clamp(static_cast<int>(first + x * step), 0, width - 1);
            if (runs_.empty() || x - runs_.back().to == kQuad ||
                from - runs_.back().from != x - runs_.back().to)
                runs_.push_back({from, x});
        }
    }

    /// Fills the columns of `part` in `result`. Both rows need a Quad of padding. A run may be shorter than a
    /// Quad: the next one overwrites the excess.
    void stretch(const QRgb* source, QRgb* result, const QRect& part) const {
        const auto first = std::ranges::lower_bound(runs_, part.left() - kQuad, {}, &Run::to);
        for (const Run run : std::span(first, std::ranges::upper_bound(runs_, part.right(), {}, &Run::to)))
            std::memcpy(result + run.to, source + run.from, sizeof(Quad));
    }

private:
    struct Run {
        int from;
        int to;
    };

    std::vector<Run> runs_;
};

void mixInto(QRgb* row, const QRgb* other, int count) {
    for (int x = 0; x < count; x += kQuad) {
        Quad first{};
        Quad second{};
        std::memcpy(first.data(), row + x, sizeof(Quad));
        std::memcpy(second.data(), other + x, sizeof(Quad));
        for (int index = 0; index < kQuad; ++index)
            first[index] =
                (first[index] | second[index]) - (((first[index] ^ second[index]) & 0xFEFEFEFE) >> 1);
        std::memcpy(row + x, first.data(), sizeof(Quad));
    }
}

QRgb* rowOf(QImage& image, double y) {
    return reinterpret_cast<QRgb*>(image.scanLine(std::clamp(static_cast<int>(y), 0, image.height() - 1)));
}

} // namespace

// Each pixel is the mean of two samples, half a pixel apart, which smooths edges nearly as well as bilinear
// filtering does.
void paintEnlarged(QPainter& painter, QSize size, const QRectF& shown, const QRegion& region,
                   const PartPainter& paintPart) {
    const double step = shown.width() / size.width();
    const QPointF start = shown.topLeft() + QPointF(1, 1) * (step / 2 - 0.25);
    const Stretcher first(start.x(), step, size.width());
    const Stretcher second(start.x() + 0.5, step, size.width());
    QImage source(size.width() + kQuad, static_cast<int>(kBandRows * step) + 3, QImage::Format_RGB32);
    source.fill(Qt::black);
    QImage band(source.width(), kBandRows, QImage::Format_RGB32);
    std::vector<QRgb> other(band.width());
    for (int top = 0; top < size.height(); top += kBandRows) {
        const QRect part = (region & QRect(0, top, size.width(), kBandRows)).boundingRect();
        if (part.isEmpty())
            continue;
        const int sourceTop = std::max(0, static_cast<int>(start.y() + top * step));
        QPainter artist(&source);
        artist.translate(0, -sourceTop);
        paintPart(artist, QRectF(start.x() + part.left() * step - 1, sourceTop, part.width() * step + 3,
                                 source.height())
                              .toAlignedRect());
        artist.end();
        for (int row = 0; row < kBandRows; ++row) {
            const double y = start.y() + (top + row) * step - sourceTop;
            first.stretch(rowOf(source, y), rowOf(band, row), part);
            if (size.height() <= kMostSmoothedRows) {
                second.stretch(rowOf(source, y + 0.5), other.data(), part);
                mixInto(rowOf(band, row) + part.left(), &other[part.left()], part.width());
            }
        }
        painter.drawImage(part.left(), top, band, part.left(), 0, part.width(), kBandRows);
    }
}

} // namespace petka

#include "common/paint/collage.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace petka {
namespace {

/// Changes are rounded out to squares of this many widget pixels, which keeps a region to few rectangles. It
/// is a whole number of device pixels at the usual ratios.
constexpr int kSquarePixels = 24;
/// A strip of so many pixels stays in the processor's cache while its layers are painted.
constexpr int kStripPixels = 120'000;

class ChangedSquares {
public:
    ChangedSquares(QSize widget, double pixelRatio)
        : columns_(widget.width() / kSquarePixels + 1), rows_(widget.height() / kSquarePixels + 1),
          squaresPerDevicePixel_(1 / (pixelRatio * kSquarePixels)),
          changed_(static_cast<std::size_t>(columns_) * rows_) {}

    void add(const QRect& devicePixels) {
        const QRect squares = QTransform::fromScale(squaresPerDevicePixel_, squaresPerDevicePixel_)
                                  .mapRect(QRectF(devicePixels))
                                  .toAlignedRect() &
                              QRect(0, 0, columns_, rows_);
        for (int row = squares.top(); row <= squares.bottom(); ++row)
            for (int column = squares.left(); column <= squares.right(); ++column)
                count_ += 1 - std::exchange(changed_[row * columns_ + column], 1);
    }

    /// True if over half has changed. Painting everything is then quicker than many small rectangles.
    bool coverMost() const { return 2 * count_ > columns_ * rows_; }

    QRegion region() const {
        QRegion all;
        for (int row = 0; row < rows_; ++row) {
            int runLength = 0;
            for (int column = 0; column <= columns_; ++column) {
                const bool changed = column < columns_ && changed_[row * columns_ + column] != 0;
                if (!changed && runLength > 0)
                    all += QRect(QPoint(column - runLength, row) * kSquarePixels,
                                 QSize(runLength, 1) * kSquarePixels);
                runLength = changed ? runLength + 1 : 0;
            }
        }
        return all;
    }

private:
    int columns_;
    int rows_;
    double squaresPerDevicePixel_;
    std::vector<std::uint8_t> changed_;
    int count_ = 0;
};

/// Splits `region` into strips in device pixels. Qt copies pictures quickly only under a rectangular clip.
std::vector<QRect> stripsOf(const QRegion& region, double pixelRatio) {
    std::vector<QRect> strips;
    for (const QRect& pixels : inDevicePixels(region, pixelRatio)) {
        const int rows = kStripPixels / pixels.width() + 1;
        for (int top = pixels.top(); top <= pixels.bottom(); top += rows)
            strips.push_back(pixels & QRect(pixels.left(), top, pixels.width(), rows));
    }
    return strips;
}

void copyWithin(QPainter& painter, const QRect& strip, std::span<const Collage::Piece> pieces) {
    bool clipped = false;
    for (const Collage::Piece& piece : pieces) {
        // This runs for every piece in every strip, and QRect::intersects is a call into Qt.
        if (piece.area.top() > strip.bottom() || piece.area.bottom() < strip.top() ||
            piece.area.left() > strip.right() || piece.area.right() < strip.left())
            continue;
        if (!std::exchange(clipped, true))
            painter.setClipRect(strip);
        piece.paint(painter);
    }
}

} // namespace

// Two parts can share a pixel, which must not be blended twice, so they are united anew.
QRegion inDevicePixels(const QRegion& region, double pixelRatio) {
    QRegion pixels;
    for (const QRect& part : region)
        pixels += QTransform::fromScale(pixelRatio, pixelRatio).mapRect(QRectF(part)).toAlignedRect();
    return pixels;
}

void Collage::Piece::paint(QPainter& painter) const {
    if (drawing) {
        painter.save();
        drawing(painter);
        painter.restore();
    } else if (picture.isNull()) {
        painter.fillRect(area, colour);
    } else {
        painter.setOpacity(opacity);
        painter.drawImage(area.topLeft(), picture);
        painter.setOpacity(1);
    }
}

bool Collage::Piece::looksLike(const Piece& other) const {
    return area == other.area && picture.cacheKey() == other.picture.cacheKey() && colour == other.colour &&
           opacity == other.opacity && !drawing && !other.drawing;
}

// Pieces are matched in order, so two that only swap their stacking order count as changed too.
QRegion Collage::changesSince(const Collage& before, QSize widget) const {
    ChangedSquares changed(widget, pixelRatio_);
    auto unpaired = before.pieces_.begin();
    for (const Piece& piece : pieces_) {
        if (changed.coverMost())
            break;
        const auto twin = std::find_if(unpaired, before.pieces_.end(),
                                       [&](const Piece& earlier) { return earlier.looksLike(piece); });
        if (twin == before.pieces_.end()) {
            changed.add(piece.area);
            continue;
        }
        for (; unpaired != twin; ++unpaired)
            changed.add(unpaired->area);
        ++unpaired;
    }
    for (; unpaired != before.pieces_.end() && !changed.coverMost(); ++unpaired)
        changed.add(unpaired->area);
    return changed.coverMost() ? QRect({}, widget) : changed.region();
}

// A drawing costs as much clipped as whole, so only pictures and fills are painted strip by strip.
void Collage::paint(QPainter& painter, const QRegion& region, Layer layer) const {
    const auto overlay = pieces_.begin() + static_cast<std::ptrdiff_t>(sceneSize_.value_or(pieces_.size()));
    const auto end = layer == Layer::Scene ? overlay : pieces_.end();
    const std::vector<QRect> strips = stripsOf(region, pixelRatio_);
    const QRect bounds = std::accumulate(strips.begin(), strips.end(), QRect(), std::bit_or());
    painter.save();
    painter.scale(1 / pixelRatio_, 1 / pixelRatio_);
    for (auto first = layer == Layer::Overlay ? overlay : pieces_.begin(); first != end;) {
        const auto drawn =
            std::find_if(first, end, [](const Piece& piece) { return piece.drawing != nullptr; });
        for (const QRect& strip : strips)
            copyWithin(painter, strip, {first, drawn});
        painter.setClipping(false);
        for (first = drawn; first != end && first->drawing; ++first)
            if (first->area.intersects(bounds))
                first->paint(painter);
    }
    painter.restore();
}

} // namespace petka

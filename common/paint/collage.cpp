#include "common/paint/collage.h"

#include <algorithm>

namespace petka {
namespace {

/// Changes are rounded out to squares of this many widget pixels, which keeps a region to few rectangles. It
/// is a whole number of device pixels at the usual ratios.
constexpr int kSquarePixels = 24;
/// A strip of so many pixels stays in the processor's cache while its layers are painted.
constexpr int kStripPixels = 120'000;

/// Collects changed areas as squares of a grid.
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
                changed_[row * columns_ + column] = true;
    }

    QRegion region() const {
        QRegion all;
        for (int row = 0; row < rows_; ++row) {
            int runLength = 0;
            for (int column = 0; column <= columns_; ++column) {
                const bool changed = column < columns_ && changed_[row * columns_ + column];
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
    std::vector<bool> changed_;
};

} // namespace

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

// Pieces are paired off in their order, so two that only change places in the pile count as changed too.
QRegion Collage::changesSince(const Collage& before, QSize widget) const {
    ChangedSquares changed(widget, pixelRatio_);
    auto unpaired = before.pieces_.begin();
    for (const Piece& piece : pieces_) {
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
    for (; unpaired != before.pieces_.end(); ++unpaired)
        changed.add(unpaired->area);
    return changed.region();
}

// Qt copies pictures quickly only while its clip is one rectangle, so each is painted by itself.
void Collage::paint(QPainter& painter, const QRegion& region) const {
    painter.scale(1 / pixelRatio_, 1 / pixelRatio_);
    for (const QRect& part : region) {
        const QRect pixels =
            QTransform::fromScale(pixelRatio_, pixelRatio_).mapRect(QRectF(part)).toAlignedRect();
        const int rows = kStripPixels / pixels.width() + 1;
        for (int top = pixels.top(); top <= pixels.bottom(); top += rows) {
            const QRect strip = pixels & QRect(pixels.left(), top, pixels.width(), rows);
            painter.setClipRect(strip);
            for (const Piece& piece : pieces_)
                if (piece.area.intersects(strip))
                    piece.paint(painter);
        }
    }
}

} // namespace petka

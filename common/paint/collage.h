#pragma once

#include <QImage>
#include <QPainter>
#include <QRegion>

#include <functional>
#include <vector>

namespace petka {

using Drawing = std::function<void(QPainter&)>;

/// One frame, kept as the list of its pieces. Comparing two frames tells what has to be painted again.
class Collage {
public:
    /// It has a picture, a drawing or else a colour. All are in the device's pixels.
    struct Piece {
        QRect area;
        QImage picture{};
        Drawing drawing{};
        QColor colour{};
        double opacity = 1;

        void paint(QPainter& painter) const;
        /// Two drawings are never known to look the same.
        bool looksLike(const Piece& other) const;
    };

    explicit Collage(double pixelRatio) : pixelRatio_(pixelRatio) {}

    bool empty() const { return pieces_.empty(); }
    /// Puts a piece on top of the others.
    void add(Piece piece) { pieces_.push_back(std::move(piece)); }
    /// The part of a widget of this size in which the two frames may differ.
    QRegion changesSince(const Collage& before, QSize widget) const;
    /// The painter has to be confined to `region` already, as that of a paint event is.
    void paint(QPainter& painter, const QRegion& region) const;

private:
    double pixelRatio_;
    std::vector<Piece> pieces_;
};

} // namespace petka

#pragma once

#include <QImage>
#include <QPainter>
#include <QRegion>

#include <functional>
#include <optional>
#include <vector>

namespace petka {

using Drawing = std::function<void(QPainter&)>;

/// Returns every device pixel that a region of a widget touches.
QRegion inDevicePixels(const QRegion& region, double pixelRatio);

/// One frame, kept as the list of its pieces. Comparing two frames tells what has to be painted again.
class Collage {
public:
    /// A picture, a drawing or else a plain colour, in device pixels.
    struct Piece {
        QRect area;
        QImage picture{};
        Drawing drawing{};
        QColor colour{};
        double opacity = 1;

        void paint(QPainter& painter) const;
        /// Always false if either piece is a drawing, since functions cannot be compared.
        bool looksLike(const Piece& other) const;
    };

    /// The camera moves the scene, and leaves the overlay still.
    enum class Layer { Both, Scene, Overlay };

    explicit Collage(double pixelRatio) : pixelRatio_(pixelRatio) {}

    bool empty() const { return pieces_.empty(); }
    void add(Piece piece) { pieces_.push_back(std::move(piece)); }
    /// Puts the pieces that are added from now on into the overlay.
    void beginOverlay() { sceneSize_ = sceneSize_.value_or(pieces_.size()); }
    /// Returns the region of a widget of this size in which this frame may differ from `before`.
    QRegion changesSince(const Collage& before, QSize widget) const;
    /// Paints the frame's pieces in `region`. The caller must have clipped `painter` to `region`.
    void paint(QPainter& painter, const QRegion& region, Layer layer = Layer::Both) const;

private:
    double pixelRatio_;
    std::vector<Piece> pieces_;
    std::optional<std::size_t> sceneSize_;
};

} // namespace petka

#pragma once

#include "common/paint/canvas.h"
#include "common/paint/effects/camera.h"

#include <QWidget>

#include <optional>

namespace petka {

/// The widget that a game is painted on. It scales the game's world to its own size and owns the cached art.
class Playfield : public QWidget {
    Q_OBJECT

public:
    /// `paint` has to cover all of `Viewport::visible()`.
    Playfield(const QRectF& world, std::function<void(Canvas&)> paint, QWidget* parent = nullptr);

    void setWorld(const QRectF& world);
    const QRectF& world() const { return world_; }
    /// Rounds the scale down so that a grid cell of `units` is a whole number of pixels. 0 turns that off.
    void setCellSize(double units) { cell_ = units; }
    /// Limits the sprite cache to the memory of this many playfield-sized images, but to no less than 8 MiB.
    void setCachedScreens(double screens) { cachedScreens_ = screens; }
    Viewport viewport() const { return {world_, size(), devicePixelRatioF(), cell_}; }
    void setReducedMotion(bool reducedMotion) { reducedMotion_ = reducedMotion; }
    bool reducedMotion() const { return reducedMotion_; }
    /// Repaints only what has changed since the last call. If everything moves, `refreshAll` is cheaper.
    void refreshChanges();
    void refreshAll();
    /// Returns a picture of the world as it is now, without the margins or any child widget.
    QPixmap snapshot();
    /// Drops the cached art. Call it whenever the picture that a SpriteKey stands for changes.
    void forgetArt();
    /// While `held` is true, `forgetArt` only repaints.
    void holdArt(bool held) { artHeld_ = held; }
    /// Shows the countdown digit `count` on a veil of `colour` and opacity `cover`; neither if `count` is 0.
    void setCurtain(const QColor& colour, double cover, int count);
    /// Lets `move` shake or zoom the camera, unless motion is reduced.
    void moveCamera(const std::function<void(Camera&)>& move);
    /// Ends any shake or zoom at once.
    void resetCamera();
    const Camera& camera() const { return camera_; }
    /// False for a playfield that has too many pixels to enlarge in a frame, which ignores the camera's zoom.
    bool canZoom() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    double zoom() const { return canZoom() ? camera_.zoom() : 1; }
    void fitCache();
    Collage compose();
    void paintFrame(QPainter& painter, const Collage& frame, const QRegion& region) const;
    void paintShaken(QPainter& painter, const Collage& frame) const;
    /// Returns the part of the unzoomed widget that the camera shows.
    QRectF closeUp() const;
    void paintZoomed(QPainter& painter, const Collage& frame, const QRegion& region) const;
    void paintCurtain(QPainter& painter) const;

    QRectF world_;
    double cell_ = 0;
    double cachedScreens_ = 3;
    bool reducedMotion_ = false;
    bool artHeld_ = false;
    std::function<void(Canvas&)> paint_;
    SpriteCache sprites_;
    double spriteScale_ = 0;
    std::optional<Collage> collage_; ///< the frame that is shown, or is about to be painted
    bool awaitsWholePaint_ = false;  ///< `collage_` is up to date for the pending full repaint
    QColor curtain_;
    int count_ = 0;
    Camera camera_;
};

} // namespace petka

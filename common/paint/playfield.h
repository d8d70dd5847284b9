#pragma once

#include "common/paint/canvas.h"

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
    /// Repaints only what has changed since the last call. If everything moves, `refreshAll` is cheaper.
    void refreshChanges();
    void refreshAll();
    /// Returns a picture of the world as it is now, without the margins or any child widget.
    QPixmap snapshot();
    /// Drops the cached art. Call it whenever the picture that a SpriteKey stands for changes.
    void forgetArt();
    /// Shows the countdown digit `count` on a veil of `colour` and opacity `cover`; neither if `count` is 0.
    void setCurtain(const QColor& colour, double cover, int count);
    /// Starts a short shake of the picture, with a `strength` from 0 to 1, unless motion is reduced. A
    /// strength of 0 ends any shake. The viewport stays still, so the pointer is not affected.
    void shake(double strength);
    void advanceShake(double seconds);
    bool isShaking() const { return shakeStrength_ > 0; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void fitCache();
    Collage compose();
    void paintFrame(QPainter& painter, const Collage& frame, const QRegion& region) const;
    void paintCurtain(QPainter& painter) const;

    QRectF world_;
    double cell_ = 0;
    double cachedScreens_ = 3;
    bool reducedMotion_ = false;
    std::function<void(Canvas&)> paint_;
    SpriteCache sprites_;
    double spriteScale_ = 0;
    std::optional<Collage> collage_; ///< the frame that is shown, or is about to be painted
    bool awaitsWholePaint_ = false;  ///< `collage_` is up to date for the pending full repaint
    QColor curtain_;
    int count_ = 0;
    double shakeStrength_ = 0;
    double shakeSeconds_ = 0; ///< the time since the shake began
};

} // namespace petka

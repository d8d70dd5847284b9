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
    /// For a world of equal cells, which look even only at a whole number of pixels each.
    void setCellSize(double units) { cell_ = units; }
    /// Cached art may take as much memory as this many pictures of the whole playfield.
    void setCachedScreens(double screens) { cachedScreens_ = screens; }
    Viewport viewport() const { return {world_, size(), devicePixelRatioF(), cell_}; }
    void setReducedMotion(bool reducedMotion) { reducedMotion_ = reducedMotion; }
    /// Asks for just those parts to be painted again that have changed since the last call. A game in which
    /// everything moves saves the comparison by calling `refreshAll` instead.
    void refreshChanges();
    void refreshAll();
    /// Drops the cached art. Call it when a sprite key now stands for another picture.
    void forgetArt();
    /// Covers the game and shows `count` during the countdown. A `cover` of 1 hides the game, and 0 shows it.
    void setCurtain(const QColor& colour, double cover, int count);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitCache();
    Collage compose();
    void paintCurtain(QPainter& painter) const;

    QRectF world_;
    double cell_ = 0;
    double cachedScreens_ = 3;
    bool reducedMotion_ = false;
    std::function<void(Canvas&)> paint_;
    SpriteCache sprites_;
    double spriteScale_ = 0;
    std::optional<Collage> collage_; ///< the frame that is on the screen, or on its way there
    bool awaitsWholePaint_ = false;  ///< `collage_` has just been made for one
    QColor curtain_;
    int count_ = 0;
};

} // namespace petka

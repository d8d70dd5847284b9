#pragma once

#include "common/paint/collage.h"
#include "common/paint/viewport.h"

#include <QCache>
#include <QPainter>

namespace petka {

/// Names one cached picture: what it shows, and up to three numbers that vary it.
struct SpriteKey {
    QLatin1String name;
    int first = 0;
    int second = 0;
    int third = 0;

    SpriteKey(const char* what, int a = 0, int b = 0, int c = 0)
        : name(what), first(a), second(b), third(c) {}
    SpriteKey(QLatin1String what, int a, int b = 0, int c = 0) : name(what), first(a), second(b), third(c) {}
    bool operator==(const SpriteKey&) const = default;
    friend size_t qHash(const SpriteKey& key, size_t seed = 0) {
        return qHashMulti(seed, key.name, key.first, key.second, key.third);
    }
};

/// Pictures at the size of the device. Those unused for longest make way for new ones.
using SpriteCache = QCache<SpriteKey, QImage>;

/// Paints one frame in a game's own units. Art is drawn once at the device's size and from then on copied
/// pixel for pixel, which is about five times cheaper than scaling or drawing it again.
class Canvas {
public:
    /// Adds each piece to `collage`, which does the painting.
    Canvas(Collage& collage, const Viewport& viewport, SpriteCache& sprites, bool reducedMotion)
        : collage_(collage), unscrolled_(viewport), viewport_(viewport), sprites_(sprites),
          reducedMotion_(reducedMotion) {}

    /// The player has asked for reduced motion: paint nothing that moves only for show.
    bool reducedMotion() const { return reducedMotion_; }

    /// The countdown is showing: paint no title or message under it.
    bool countingDown() const { return countingDown_; }
    void setCountingDown(bool countingDown) { countingDown_ = countingDown; }
    const Viewport& viewport() const { return viewport_; }
    /// What is painted from now on is seen from `corner`, for a world that is larger than its view.
    void scrollTo(QPointF corner) { viewport_ = unscrolled_.scrolledTo(corner); }
    /// Whether any of this part of the world is in view.
    bool exposes(const QRectF& area) const { return viewport_.visible().intersects(area); }
    /// For what changes every frame, within `bounds`. Antialiased, in the world's units. The collage keeps
    /// the drawing, so it has to own its data. Prefer opaque colours: Qt 6.4 hands each translucent shape to
    /// a pool of threads, which costs several times the painting.
    void draw(const QRectF& bounds, Drawing drawing);

    /// Draws `drawing`, which stays within `bounds` around its own origin, with that origin at `at`.
    void sprite(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing,
                double opacity = 1);
    /// The same for a drawing that covers all of `bounds`, even the pixels that its edges cut.
    void backdrop(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing);
    /// Copies a picture that is in the device's pixels, with its corner at `at`.
    void pixels(QPointF at, const QImage& picture);
    /// Fills to whole pixels, so that neighbours leave no seam.
    void fill(const QRectF& area, const QColor& colour);

private:
    void copy(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing,
              const QColor& base, double opacity);

    Collage& collage_;
    Viewport unscrolled_;
    Viewport viewport_;
    SpriteCache& sprites_;
    bool reducedMotion_;
    bool countingDown_ = false;
};

} // namespace petka

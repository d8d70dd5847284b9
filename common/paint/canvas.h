#pragma once

#include "common/paint/collage.h"
#include "common/paint/viewport.h"

#include <QCache>

namespace petka {

/// The cache key of a sprite: a name, and up to three numbers that tell its variants apart.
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

/// Sprites rendered in device pixels. The least recently used are evicted first.
using SpriteCache = QCache<SpriteKey, QImage>;

/// Paints one frame in a game's own units. Art is drawn once at the device's size and from then on copied
/// pixel for pixel, which is about five times cheaper than scaling or drawing it again.
class Canvas {
public:
    /// The canvas only records pieces in `collage`, which paints them later.
    Canvas(Collage& collage, const Viewport& viewport, SpriteCache& sprites, bool reducedMotion)
        : collage_(collage), unscrolled_(viewport), viewport_(viewport), sprites_(sprites),
          reducedMotion_(reducedMotion) {}

    /// If true, the player has asked for reduced motion: paint nothing that moves only for show.
    bool reducedMotion() const { return reducedMotion_; }

    /// If true, the countdown is showing: paint no title or message under it.
    bool countingDown() const { return countingDown_; }
    void setCountingDown(bool countingDown) { countingDown_ = countingDown; }
    const Viewport& viewport() const { return viewport_; }
    /// Scrolls the view for all later painting, so that the world's point `corner` is where the origin was.
    void scrollTo(QPointF corner) { viewport_ = unscrolled_.scrolledTo(corner); }
    bool exposes(const QRectF& area) const { return viewport_.visible().intersects(area); }
    /// Draws uncached, antialiased art within `bounds`. `drawing` runs later, so it has to own its data.
    /// Prefer opaque colours: Qt 6.4 paints translucent shapes on a thread pool, at several times the cost.
    void draw(const QRectF& bounds, Drawing drawing);

    /// Paints `drawing`, cached under `key`, with its origin at `at`. `bounds` is relative to that origin.
    void sprite(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing,
                double opacity = 1);
    /// Like `sprite`, but opaque: `drawing` has to cover all of `bounds`, even partly covered edge pixels.
    void backdrop(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing);
    /// Copies `picture` unscaled, in device pixels, with its top left corner at `at`.
    void pixels(QPointF at, const QImage& picture);
    /// Fills `area` rounded to whole pixels, so that adjacent areas leave no seam.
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

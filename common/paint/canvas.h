#pragma once

#include "common/paint/collage.h"
#include "common/paint/viewport.h"

#include <QCache>

#include <array>
#include <concepts>

namespace petka {

template <typename Type>
concept SpriteVariant = std::integral<Type> || std::is_enum_v<Type>;

/// The cache key of a sprite: a name, and up to three integers or enumerators that tell its variants apart.
struct SpriteKey {
    QLatin1String name;
    std::array<int, 3> variant;

    SpriteKey(QLatin1String what, SpriteVariant auto... parts)
        : name(what), variant{static_cast<int>(parts)...} {}
    SpriteKey(const char* what, SpriteVariant auto... parts) : SpriteKey(QLatin1String(what), parts...) {}

    bool operator==(const SpriteKey&) const = default;
    friend size_t qHash(const SpriteKey& key, size_t seed = 0) {
        return qHashMulti(seed, key.name, key.variant[0], key.variant[1], key.variant[2]);
    }
};

/// Sprites rendered in device pixels. The least recently used are evicted first.
using SpriteCache = QCache<SpriteKey, QImage>;

/// How a figure is bent and lit for a moment. Under reduced motion only the opacity applies.
struct Posture {
    QPointF offset{};
    QSizeF stretch{1, 1};
    double degrees = 0;
    double flash = 0; ///< How white the figure is, from 0 to 1.
    double opacity = 1;
};

/// Paints one frame in a game's own units. Sprites are cached at the screen's resolution, for cheap copying.
class Canvas {
public:
    /// Nothing is painted at once: each call adds a piece to `collage`, which paints it later.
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
    /// Keeps all later painting, such as a score or a name plate, out of the camera's shake and zoom.
    void beginOverlay() { collage_.beginOverlay(); }
    /// Draws uncached, antialiased art within `bounds`. `drawing` runs later, so it has to own its data.
    /// Prefer opaque colours: in Qt 6.4, translucent shapes cost several times as much.
    void draw(const QRectF& bounds, Drawing drawing);

    /// Paints `drawing`, cached under `key`, with its origin at `at`. `bounds` is its extent around (0, 0).
    void sprite(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing,
                double opacity = 1);
    /// Paints a cached sprite whose drawing reaches at most `reach` units from its origin along each axis.
    void sprite(const SpriteKey& key, QPointF at, double reach, const Drawing& drawing, double opacity = 1) {
        sprite(key, at, {-reach, -reach, 2 * reach, 2 * reach}, drawing, opacity);
    }
    /// Like `sprite`, but opaque: `drawing` has to cover all of `bounds`, even partly covered edge pixels.
    void backdrop(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing);
    /// Copies `picture` unscaled, in device pixels, with its top left corner at `at`.
    void pixels(QPointF at, const QImage& picture);
    /// Returns `area` rounded to whole device pixels, so that adjacent areas leave no seam.
    QRect pixelsOf(const QRectF& area) const;
    /// Fills the `pixelsOf` an area.
    void fill(const QRectF& area, const QColor& colour);

private:
    friend class Posed;
    friend class Scrolled;

    /// The Postures in force, combined. `transform` is in device pixels.
    struct Pose {
        QTransform transform{};
        double flash = 0;
        double opacity = 1;
    };

    void addPosed(const QImage& picture, QPoint corner, double opacity);
    QImage silhouetteOf(const QImage& picture);
    void copy(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing,
              const QColor& base, double opacity);

    Collage& collage_;
    Viewport unscrolled_;
    Viewport viewport_;
    SpriteCache& sprites_;
    bool reducedMotion_;
    bool countingDown_ = false;
    Pose pose_;
};

/// While it exists, the canvas paints its sprites in a Posture, which turns and stretches about `pivot`.
class Posed {
public:
    Posed(Canvas& canvas, QPointF pivot, const Posture& posture);
    ~Posed() { canvas_.pose_ = outer_; }
    Q_DISABLE_COPY_MOVE(Posed)

private:
    Canvas& canvas_;
    Canvas::Pose outer_;
};

/// While it exists, the canvas is scrolled by `distance` more.
class Scrolled {
public:
    Scrolled(Canvas& canvas, QPointF distance)
        : canvas_(canvas), outer_(std::exchange(canvas.viewport_, canvas.viewport_.scrolledTo(distance))) {}
    ~Scrolled() { canvas_.viewport_ = outer_; }
    Q_DISABLE_COPY_MOVE(Scrolled)

private:
    Canvas& canvas_;
    Viewport outer_;
};

} // namespace petka

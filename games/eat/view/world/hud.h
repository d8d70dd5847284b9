#pragma once

#include "common/paint/canvas.h"
#include "games/eat/model/world/world.h"

/// The panels of the head-up display. Each painter returns the area that its panel covers.
namespace petka::eat {

inline constexpr QColor kAmber(0xFF, 0xD9, 0x3B);
inline constexpr QColor kMint(0x7F, 0xFF, 0xD4);
inline constexpr QColor kCoral(0xFF, 0x6B, 0x6B);

/// The areas that the head-up display covers, one in each corner of the screen.
using Panels = std::array<QRectF, 4>;

struct Progress {
    QString words;
    double share = 0;
    QColor colour = kMint;
    std::optional<Species> portrait{};
};

/// Returns a giant's strength, under the advice on how to wound it.
Progress progressAgainst(const Creature& giant);

void paintHudPlate(Canvas& canvas, const QRectF& area);
QRectF paintProgress(Canvas& canvas, const Progress& progress, Realm realm);
/// Shows no clock if `seconds` is empty.
QRectF paintLivesAndClock(Canvas& canvas, int lives, std::optional<int> seconds, bool pressed);
QRectF paintScore(Canvas& canvas, int score, const Swimmer& ball, bool withSize);
QRectF paintSmallMap(Canvas& canvas, const World& world);

} // namespace petka::eat

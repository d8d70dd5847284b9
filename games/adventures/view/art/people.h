#pragma once

#include "games/adventures/model/fight/weapon.h"
#include "games/adventures/view/art/palette.h"

/// The students and the other people. Like all else they are seen from the front and a little from above. The
/// origin is the middle of a figure's hit circle, and its feet are at kFeet.
namespace petka::adventures {

inline constexpr double kFeet = 32;
inline constexpr QRectF kPersonBounds(-46, -74, 92, 114);

struct Outfit {
    enum class Hair { Tuft, Ponytail, Bald, Nightcap };

    QRgb jacket;
    QRgb bag; ///< 0 for no bag.
    QRgb hairColour;
    Hair hair = Hair::Tuft;
    QRgb trousers = 0x2F4E8F;
};

/// One outfit for each player. The hair differs, so that the players can be told apart without colour.
inline constexpr std::array<Outfit, 2> kOutfits{
    {{0xF26B38, 0x1F8F86, 0x5A3420}, {0x8E5BE8, 0xF2C233, 0xE8B04A, Outfit::Hair::Ponytail}}};

enum class Mood { Calm, Fierce, Hurt, Happy, Asleep };

struct Stance {
    int frame = 0; ///< The frame of the walk. Frame 0 stands.
    int side = 1;  ///< Where the figure looks: -1 to the left, 0 ahead, 1 to the right.
    bool away = false;
    Mood mood = Mood::Calm;

    /// Returns the stance of a figure that faces `degrees`, counted clockwise from the right.
    static Stance facing(double degrees, int frame = 0, Mood mood = Mood::Calm);
};

void drawPerson(QPainter& painter, const Outfit& outfit, const Stance& stance);
/// Draws a head around the origin, about 26 units in radius.
void drawHead(QPainter& painter, const Outfit& outfit, const Stance& stance);
/// Draws a weapon in a student's hand, pointed at `degrees`.
void drawHeldWeapon(QPainter& painter, Weapon weapon, double degrees);
/// Draws a student who aims a weapon at `degrees`.
void drawStudent(QPainter& painter, double degrees, const Outfit& outfit = kOutfits[0],
                 Weapon weapon = Weapon::Pen);
/// Draws a student who rolls to the right.
void drawRoll(QPainter& painter, int frame, const Outfit& outfit);
void drawFallen(QPainter& painter, const Outfit& outfit);
void drawSleepwalker(QPainter& painter, Stance stance);
/// Draws the campus cat, who sits and has seen it all before.
void drawCat(QPainter& painter, int frame = 0, bool eyesShut = false);

} // namespace petka::adventures

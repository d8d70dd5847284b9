#include "games/adventures/view/semester/semester_pictures.h"

#include "games/adventures/view/art/boon_art.h"
#include "games/adventures/view/art/enemy_art.h"
#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/art/people.h"
#include "games/adventures/view/art/upgrades.h"
#include "games/adventures/view/art/weapons.h"
#include "games/adventures/view/campaign/locations.h"
#include "games/adventures/view/campaign/years.h"

namespace petka::adventures {
namespace {

void drawParcel(const Sketch& sketch) {
    sketch.box({-21, -8, 42, 32}, 0xFF6FB5, 3);
    sketch.box({-25, -16, 50, 12}, 0xFF9EC4, 3);
    sketch.box({-5, -16, 10, 40}, kGold, 1);
    for (const double side : {-1.0, 1.0})
        sketch.oval({10 * side, -22}, 9, 6, kGold);
}

void drawAt(QPainter& painter, QPointF at, double scale, const Picture& thing) {
    const Placed placed(painter, at, scale);
    thing(painter);
}

/// Returns a picture of badges in a row, on the floor of a location.
Picture badgesIn(Location location, std::vector<const Boon*> boons) {
    return cornerOf(location, [boons = std::move(boons)](QPainter& painter) {
        for (std::size_t index = 0; index < boons.size(); ++index)
            drawAt(painter, {130 + 125.0 * static_cast<double>(index), 160}, 1.25,
                   [&](QPainter& same) { drawBoonBadge(same, *boons[index]); });
    });
}

} // namespace

void drawSign(QPainter& painter, std::optional<Reward> reward) {
    constexpr std::array<QRgb, kRewardNames.size()> kColours{0x1563C4, 0x4A5670, 0x1E9E55, 0xB9780F,
                                                             0xC81E32, 0x7D3CC8, 0xF4EEDC};
    const Sketch sketch(painter);
    drawBadge(painter, reward ? kColours[static_cast<std::size_t>(*reward)] : 0x333747);
    if (!reward) {
        sketch.stroke(
            Path({-13, -12}).curve({-12, -34}, {30, -24}, {0, 2}).line({0, 7}).jump({0, 22}).line({0, 22.5}),
            Qt::white, 9);
        return;
    }
    switch (*reward) {
    case Reward::Upgrade: sketch.shape(starPath({0, 2}, 32, 15, 5), kGold); break;
    case Reward::Weapon: {
        const Placed tilted(painter, {}, 1.35, -25);
        drawWeapon(painter, Weapon::Stapler);
        break;
    }
    case Reward::Coffee: drawAt(painter, {}, 1.15, drawCoffee); break;
    case Reward::Shop: drawAt(painter, {}, 1.2, drawCoin); break;
    case Reward::Challenge: drawAt(painter, {0, 2}, 1.2, drawCrown); break;
    case Reward::Event: drawParcel(sketch); break;
    case Reward::Exam: drawCap(painter, {0, -5}, 0.75, 0); break;
    }
}

void drawDoorway(QPainter& painter, const Door& door, bool open) {
    const Sketch sketch(painter);
    sketch.box({-62, -88, 124, 92}, 0xEADFC8, 10);
    sketch.box({-52, -79, 104, 83}, open ? 0xFFF0B8 : 0x8A5533, 6);
    for (const double side : {-1.0, 1.0})
        sketch.polygon({{52 * side, -79},
                        {(open ? 40 : 0) * side, open ? -72.0 : -79.0},
                        {(open ? 40 : 0) * side, open ? 9.0 : 4.0},
                        {52 * side, 4}},
                       0xA8733A);
    drawAt(painter, {0, -40}, 0.8,
           [&](QPainter& same) { drawSign(same, door.marked ? std::optional(door.reward) : std::nullopt); });
}

void drawPrize(QPainter& painter, const Offer& offer, int level) {
    if (offer.boon != nullptr && !offer.wrapped) {
        drawBoonBadge(painter, *offer.boon, level);
        return;
    }
    switch (offer.prize) {
    case Offer::Prize::Upgrade: drawSign(painter, Reward::Event); break;
    case Offer::Prize::Health: drawSign(painter, Reward::Coffee); break;
    case Offer::Prize::Coins: drawSign(painter, Reward::Shop); break;
    case Offer::Prize::Points: drawSign(painter, Reward::Upgrade); break;
    case Offer::Prize::Hints:
        drawBadge(painter, 0x0E9594);
        drawSecret(painter);
        break;
    case Offer::Prize::Weapon: {
        drawBadge(painter, 0xDCE3EA);
        const Placed tilted(painter, {}, 1.4, -25);
        drawWeapon(painter, kWeapons[offer.amount]);
        break;
    }
    }
}

void drawSemesterPoster(QPainter& painter) {
    cornerOf(Location::Lab, [](QPainter& same) {
        same.fillRect(QRectF(0, 0, 480, 104), QColor(0x4F6474));
        double x = -50;
        for (const Reward reward : {Reward::Weapon, Reward::Upgrade, Reward::Challenge})
            drawAt(same, {x += 145, 102}, 1, [reward](QPainter& door) { drawDoorway(door, {reward}, true); });
        drawAt(same, {240, 218}, 1.15, [](QPainter& hero) { drawStudent(hero, -20); });
        drawAt(same, {240, 142}, 0.7, [](QPainter& hat) { drawBoon(hat, boonNamed("cactus")); });
        drawAt(same, {150, 205}, 1, [](QPainter& duck) { drawBoon(duck, boonNamed("duck")); });
        drawAt(same, {400, 215}, 1.1, [](QPainter& cat) { drawCat(cat); });
    })(painter);
}

Picture reportOf(const Semester& semester) {
    return [route = semester.route(), build = semester.build(),
            won = semester.status().outcome == Outcome::Won](QPainter& painter) {
        const Sketch sketch(painter);
        sketch.patch(kPictureArea, 0x2A2434);
        const auto spotOf = [](int room) {
            const int month = room / kRoomsPerMonth;
            return QPointF(112 + 36.0 * (room % kRoomsPerMonth), 22 + 35.0 * month);
        };
        for (int room = 0; room < kSemesterRooms; ++room) {
            const bool reached = room < std::ssize(route);
            if (room % kRoomsPerMonth > 0)
                sketch.line({spotOf(room) - QPointF(21, 0), spotOf(room)}, reached ? kGold : QColor(0x4A4456),
                            2.5);
            if (reached)
                drawAt(painter, spotOf(room), 0.33, [&](QPainter& same) { drawSign(same, route[room]); });
            else
                sketch.dot(spotOf(room), 6, 0x4A4456);
        }
        if (!won)
            for (const auto& [colour, width] : {std::pair{QColor(Qt::white), 7.0}, {kRed, 4.0}})
                sketch.cross(spotOf(static_cast<int>(route.size()) - 1), 10, colour, width);
        drawAt(painter, {46, 72}, 0.95, [&](QPainter& same) {
            drawPerson(same, kOutfits[0], {.mood = won ? Mood::Happy : Mood::Hurt});
        });
        const std::vector<const Boon*> combinations = build.combinations();
        const double apart = std::min(48.0, 304.0 / static_cast<double>(std::max<std::size_t>(
                                                        1, build.held().size() + combinations.size())));
        QPointF at(8 - apart / 2, 147);
        sketch.patch({0, 116, kPictureSize.width(), 64}, 0x1C1824);
        for (const Build::Slot& slot : build.held())
            drawAt(painter, at += {apart, 0}, apart / 98,
                   [&](QPainter& same) { drawBoonBadge(same, *slot.boon, slot.level); });
        for (const Boon* combination : combinations)
            drawAt(painter, at += {apart, 0}, apart / 98,
                   [&](QPainter& same) { drawBoonBadge(same, *combination); });
    };
}

std::vector<HelpTopic> semesterHelp() {
    const Picture upgrades = [](QPainter& painter) {
        const Boon* combination = allCombinations().front();
        badgesIn(Location::Library, {&boonNamed(combination->parts.front()),
                                     &boonNamed(combination->parts.back()), combination})(painter);
    };
    const Picture exam = cornerOf(Location::Classroom, [](QPainter& painter) {
        drawAt(painter, {160, 190}, 1.2, [](QPainter& same) { drawStudent(same, -10); });
        drawEnemy(painter, calculus::kKind, {340, 160}, 0.95);
    });
    return {
        {PHRASE("Adventures", "Doors"),
         PHRASE(
             "Adventures",
             "After each fight, stand on a reward to take it, and then under a door. Its sign shows what the next fight is for."),
         drawSemesterPoster,
         {"up", "left", "down", "right"}},
        {PHRASE("Adventures", "Upgrades"),
         PHRASE(
             "Adventures",
             "You can carry six, and raise each one level. Some pairs make something new; a gold star marks the offer that completes one."),
         upgrades},
        {PHRASE("Adventures", "Three exams"),
         PHRASE(
             "Adventures",
             "Each month ends in an exam, and you have one try. A win opens a harder term. A second player joins by pressing their fire key."),
         exam,
         {"fire", "dodge", "weapon"}}};
}

} // namespace petka::adventures

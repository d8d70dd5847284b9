#include "games/adventures/view/semester/hall_painter.h"

#include "common/paint/effects/life.h"
#include "common/paint/effects/light.h"
#include "common/text/stage_files.h"
#include "games/adventures/view/art/boon_art.h"
#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/fight_painter.h"
#include "games/adventures/view/semester/semester_pictures.h"
#include "games/adventures/view/semester/semester_words.h"

namespace petka::adventures {
namespace {

/// An offer's card lies below its spot, and a door's label below the door's.
constexpr QRectF kOfferCard(-200, 78, 400, 212);
constexpr QRectF kDoorLabel(-200, 72, 400, 42);
constexpr double kFootnoteUnits = 36;
constexpr Vec kCatsSpot{kHall.right - 70, kHall.top + 220};

/// A line at the foot of a card, with the picture of an upgrade.
struct Footnote {
    const Boon* boon;
    QString words;
    QColor colour;
};

std::vector<Footnote> footnotesOf(const Offer& offer, const Build& build) {
    std::vector<Footnote> notes;
    const auto nameOf = [](const Boon* boon) { return inCurrentLanguage(boon->name)(); };
    if (offer.boon != nullptr && !offer.wrapped) {
        if (build.levelOf(*offer.boon) > 0)
            notes.push_back({offer.boon, PHRASE("Adventures", "Level 2: stronger")(), kHealthy});
        if (const Boon* combination = build.completedBy(*offer.boon, offer.replaced))
            notes.push_back(
                {combination, PHRASE("Adventures", "Makes: %1")().arg(nameOf(combination)), kGold});
    }
    if (offer.replaced != nullptr)
        notes.push_back({offer.replaced,
                         PHRASE("Adventures", "You give up: %1")().arg(nameOf(offer.replaced)), 0xFF8D96});
    return notes;
}

void drawOfferCard(QPainter& painter, const Offer& offer, const Build& build) {
    const std::vector<Footnote> notes = footnotesOf(offer, build);
    const OfferWords words = wordsOf(offer);
    QRectF card = kOfferCard;
    card.setHeight(card.height() - kFootnoteUnits * static_cast<double>(2 - notes.size()));
    fillRounded(painter, card, 16, withAlpha(kFrame, 0.88));
    drawFittedText(painter, {card.left() + 12, card.top() + 4, card.width() - 24, 42}, words.name, 31, kGold);
    drawFittedText(painter, {card.left() + 12, card.top() + 44, card.width() - 24, 88}, words.use, 26,
                   Qt::white, Qt::AlignCenter | Qt::TextWordWrap, QFont::DemiBold);
    double top = card.top() + 134;
    for (const Footnote& note : notes) {
        const double width = std::min(card.width() - 64, textWidth(note.words, 23));
        drawFittedText(painter, {21 - width / 2, top, width, kFootnoteUnits}, note.words, 23, note.colour);
        const Placed badge(painter, {-2 - width / 2, top + kFootnoteUnits / 2}, 0.38);
        drawBoonBadge(painter, *note.boon);
        top += kFootnoteUnits;
    }
}

void paintPrice(Canvas& canvas, const Offer& offer, bool affordable) {
    const int price = offer.coins + offer.health;
    if (price == 0)
        return;
    constexpr QRectF kTag(66, -24, 116, 48);
    canvas.sprite({"price", offer.coins, offer.health, affordable}, toPoint(offer.spot), kTag,
                  [&](QPainter& painter) {
                      fillRounded(painter, kTag, 24, kFrame);
                      drawFittedText(painter, kTag.adjusted(44, 0, -8, 0), QString("−%1").arg(price), 28,
                                     affordable ? QColor(Qt::white) : kWound);
                      const Placed icon(painter, {kTag.left() + 26, 0}, offer.coins > 0 ? 0.75 : 1.4);
                      offer.coins > 0 ? drawCoin(painter) : drawHeart(painter);
                  });
}

void paintOffer(Canvas& canvas, const Offer& offer, const Semester& semester, double seconds) {
    const Build& build = semester.build();
    const QPointF at = toPoint(offer.spot);
    const bool affordable = semester.canPay(offer, semester.fight().leader());
    const bool shown = offer.boon != nullptr && !offer.wrapped;
    const bool completes = shown && build.completedBy(*offer.boon, offer.replaced) != nullptr;
    // A shop's cards change with each purchase, and so does the number of its offers.
    const int key = offer.spot.x.whole();
    const auto version = static_cast<int>(semester.hall().offers.size());
    canvas.sprite({"offer card", key, version}, at, kOfferCard,
                  [&](QPainter& painter) { drawOfferCard(painter, offer, build); });
    paintProgressRing(canvas, at, kStandRadiusUnits.whole(),
                      affordable ? semester.takingShare(offer.spot).real() : 0);
    paintPrice(canvas, offer, affordable);
    canvas.sprite(
        {"prize", key, version}, at + QPointF(0, 5 * sway(canvas, 3 * seconds + key)), 66,
        [&](QPainter& painter) {
            if (completes)
                Sketch(painter).shape(starPath({}, 63, 48, 12), kGold);
            drawPrize(painter, offer, shown ? build.levelOf(*offer.boon) + 1 : 1);
        },
        affordable ? 1 : 0.55);
}

void paintDoor(Canvas& canvas, const Door& door, const Semester& semester) {
    const bool open = semester.hall().doorsAreOpen();
    const QPointF at = toPoint(door.spot);
    const int key = door.spot.x.whole();
    canvas.sprite({"doorway", key, open}, {at.x(), kHall.top.real()}, kDoorwayBounds,
                  [&](QPainter& painter) { drawDoorway(painter, door, open); });
    if (open)
        paintProgressRing(canvas, at + QPointF(0, 14), 46, semester.takingShare(door.spot).real());
    if (!door.marked)
        return;
    canvas.sprite(
        {"door label", door.reward}, at, kDoorLabel,
        [&](QPainter& painter) {
            const QString name = nameOf(door.reward)();
            const double spare = std::max(0.0, kDoorLabel.width() - textWidth(name, 25) - 36) / 2;
            fillRounded(painter, kDoorLabel.adjusted(spare, 0, -spare, 0), 21, withAlpha(kFrame, 0.82));
            drawFittedText(painter, kDoorLabel.adjusted(14, 0, -14, 0), name, 25, Qt::white);
        },
        open ? 1 : 0.6);
}

} // namespace

void paintHall(Canvas& canvas, const Semester& semester) {
    if (!canvas.exposes(toRect(kHall)))
        return;
    const double seconds = secondsIn(semester.status().steps);
    const int frame = canvas.reducedMotion() ? 0 : frameAt(semester.status().steps, 50);
    const bool blinking = blinks(canvas, seconds, 3);
    paintShadow(canvas, kCatsSpot, 32);
    canvas.sprite({"cat", frame, blinking}, toPoint(kCatsSpot), 54,
                  [&](QPainter& painter) { drawCat(painter, frame, blinking); });
    for (const Door& door : semester.hall().doors)
        paintDoor(canvas, door, semester);
    for (const Offer& offer : semester.hall().offers)
        paintOffer(canvas, offer, semester, seconds);
}

} // namespace petka::adventures

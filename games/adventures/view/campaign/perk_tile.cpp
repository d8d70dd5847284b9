#include "games/adventures/view/campaign/perk_tile.h"

#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/art/people.h"
#include "games/adventures/view/art/upgrades.h"

namespace petka::adventures {
namespace {

std::pair<Text, Text> nameAndUseOf(Perk perk) {
    switch (perk) {
    case Perk::Trainers: return {PHRASE("Adventures", "Trainers"), PHRASE("Adventures", "You run faster")};
    case Perk::ThickCoat:
        return {PHRASE("Adventures", "Thick coat"), PHRASE("Adventures", "Hits hurt 20% less")};
    case Perk::Thermos:
        return {PHRASE("Adventures", "Thermos"), PHRASE("Adventures", "Coffee heals twice as much")};
    case Perk::QuickHand: return {PHRASE("Adventures", "Quick hand"), PHRASE("Adventures", "20% more shots")};
    case Perk::SecondWind:
        return {PHRASE("Adventures", "Second wind"), PHRASE("Adventures", "You can dodge again sooner")};
    case Perk::Ricochet:
        return {PHRASE("Adventures", "Ricochet"), PHRASE("Adventures", "Shots bounce off walls")};
    case Perk::StrongArgument:
        return {PHRASE("Adventures", "Strong argument"), PHRASE("Adventures", "Bullets hit harder")};
    case Perk::CribSheet:
        return {PHRASE("Adventures", "Crib sheet"), PHRASE("Adventures", "Stops the first hit in each room")};
    case Perk::SafetyCourse:
        return {PHRASE("Adventures", "Safety course"),
                PHRASE("Adventures", "Blasts and traps do not hurt you")};
    case Perk::ExtraSession:
        return {PHRASE("Adventures", "Extra session"), PHRASE("Adventures", "One more try in each stage")};
    case Perk::Eraser:
        return {PHRASE("Adventures", "Eraser"), PHRASE("Adventures", "A dodge wipes out shots")};
    case Perk::Piercing:
        return {PHRASE("Adventures", "Piercing"), PHRASE("Adventures", "A bullet flies on after a kill")};
    }
    return {};
}

void drawPerk(QPainter& painter, Perk perk) {
    const Sketch sketch(painter);
    switch (perk) {
    case Perk::Trainers: drawUpgrade(painter, Upgrade::Speed); break;
    case Perk::QuickHand: drawUpgrade(painter, Upgrade::Rapid); break;
    case Perk::StrongArgument: drawUpgrade(painter, Upgrade::Power); break;
    case Perk::CribSheet: drawUpgrade(painter, Upgrade::Shield); break;
    case Perk::Piercing: drawUpgrade(painter, Upgrade::Pierce); break;
    case Perk::ExtraSession: drawUpgrade(painter, Upgrade::Rest); break;
    case Perk::ThickCoat:
        drawBadge(painter, 0x1563C4);
        sketch.polygon({{-10, -24},
                        {10, -24},
                        {29, 0},
                        {20, 7},
                        {16, 0},
                        {16, 25},
                        {-16, 25},
                        {-16, 0},
                        {-20, 7},
                        {-29, 0}},
                       Qt::white);
        sketch.line({{0, -22}, {0, 24}}, kOutline, 2.5);
        break;
    case Perk::Thermos:
        drawBadge(painter, 0x6B3F24);
        drawCoffee(painter);
        break;
    case Perk::SecondWind:
        drawBadge(painter, 0x0E9594);
        painter.scale(0.75, 0.75);
        drawRoll(painter, 1, kOutfits[0]);
        break;
    case Perk::Ricochet:
        drawBadge(painter, 0x1563C4);
        sketch.line({{-22, 20}, {22, 20}}, Qt::white, 5);
        sketch.line({{-22, -18}, {0, 12}, {20, -18}, {8, -15}, {20, -18}, {22, -6}}, Qt::white, 5);
        break;
    case Perk::SafetyCourse:
        drawBadge(painter, 0x4A5670);
        sketch.shape(Path({-22, 10}).curve({-22, -30}, {22, -30}, {22, 10}).closed(), kGold);
        sketch.box({-29, 8, 58, 9}, kGold);
        break;
    case Perk::Eraser:
        drawBadge(painter, 0x7D3CC8);
        painter.rotate(-35);
        sketch.box({-26, -13, 52, 26}, 0xFF9EC4, 6);
        sketch.box({-26, -13, 22, 26}, 0x4F9AD0, 6);
        break;
    }
}

} // namespace

PerkTile::PerkTile(const Theme& theme, Perk perk) : petka::Tile(theme), perk_(perk) {
    const auto [name, use] = nameAndUseOf(perk);
    setCheckable(true);
    captioned(this, name);
    whenTranslated(this, [this, words = use] { setAccessibleDescription(words()); });
}

void PerkTile::paint(QPainter& painter, const QRectF& area) {
    const QRectF face = paintPlate(painter, area, 10, isChecked() ? theme().accent : theme().raised());
    const QColor ink = isEnabled() ? theme().ink : theme().muted;
    const QRectF words = face.adjusted(52, 3, -4, -3);
    drawFittedText(painter, words.adjusted(0, 0, 0, -38), text(), textSize(14), ink,
                   Qt::AlignLeft | Qt::AlignVCenter);
    drawFittedText(painter, words.adjusted(0, 24, 0, 0), accessibleDescription(), textSize(12), ink,
                   Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap, QFont::Normal);
    const QPointF badge(face.left() + 27, face.center().y());
    if (!isEnabled()) {
        drawSymbol(painter, Symbol::Lock, badge, 14, ink);
        return;
    }
    {
        const Placed placed(painter, badge, 0.45);
        drawPerk(painter, perk_);
    }
    if (isChecked()) {
        fillCircle(painter, badge + QPointF(13, 16), 10, Qt::white);
        drawSymbol(painter, Symbol::Tick, badge + QPointF(13, 16), 7, QColor(0x1E9E55));
    }
}

} // namespace petka::adventures

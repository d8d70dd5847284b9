#include "games/eat/view/modes/evolution_pictures.h"

#include "common/paint/effects/light.h"
#include "common/paint/lettering.h"
#include "common/paint/sketch.h"
#include "games/eat/view/modes/mutation_words.h"
#include "games/eat/view/world/depths.h"
#include "games/eat/view/world/hero_art.h"
#include "games/eat/view/world/hud.h"

namespace petka::eat {
namespace {

constexpr int kWrapped = static_cast<int>(Qt::AlignHCenter) | Qt::TextWordWrap;

void paintCard(Canvas& canvas, const QRectF& card, Mutation mutation, const World& world, bool selected) {
    const Swimmer& ball = world.ball();
    HeroLooks looks{world.plan().realm, HeroLooks::ageAt(ball.size), ball.body};
    looks.body.add(mutation);
    const MutationWords words = wordsFor(mutation);
    const std::optional<Combination> combination = ball.body.combinationWith(mutation);
    const auto row = [&card](double top, double height) {
        return QRectF(card.left() + 10, card.top() + top, card.width() - 20, height);
    };
    paintPlate(canvas, card.adjusted(-3, -3, 3, 3), 17, selected ? kAmber : QColor(0x55586A));
    paintPlate(canvas, card, 14, selected ? QColor(0x2A3560) : QColor(0x161A30));
    canvas.sprite({"offer", looks.body.bits(), looks.realm}, {card.center().x(), card.top() + 78}, 76,
                  [&](QPainter& painter) {
                      drawGlow(painter, {}, 76, QColor(0x7F, 0xC8, 0xFF, 130));
                      putHero(painter, {}, 35, looks);
                  });
    paintWords(canvas, row(144, 28), words.name(), 19, selected ? kAmber : Qt::white, Qt::AlignHCenter);
    paintWords(canvas, row(174, 58), words.effect(), 14, QColor(0xD5DAEA), kWrapped);
    if (!combination)
        return;
    paintPlate(canvas, row(232, 42), 9, QColor(0x14493C));
    paintWords(canvas, row(233, 40).adjusted(4, 0, -4, 0), "★ " + wordsFor(*combination)(), 12, kMint,
               kWrapped);
}

} // namespace

void paintOffer(Canvas& canvas, const Evolution& run) {
    const double shown =
        canvas.reducedMotion() ? 1 : easeOut(std::min(1.0, 2.5 * secondsIn(run.stepsInPhase())));
    paintBanner(canvas, {0, -146}, PHRASE("Eat", "Choose a mutation")(), 26, 1);
    for (int index = 0; index < Evolution::kOffered; ++index) {
        const bool selected = run.selected() == index;
        paintCard(canvas,
                  toRect(Evolution::cardOf(index)).translated(0, 340 * (1 - shown) - (selected ? 8 : 0)),
                  run.offer()[index], run.world(), selected);
    }
}

// Each realm is a column, in which the creature grows from top to bottom.
void drawLineOfForms(QPainter& painter, std::span<const Mutation> line) {
    constexpr int kInRealm = Evolution::kMutationSizes.size();
    const int columns = std::max(1, (static_cast<int>(line.size()) + kInRealm - 1) / kInRealm);
    const double width = 800.0 / columns;
    HeroLooks looks;
    for (int column = 0; column < columns; ++column) {
        const QImage& far = depthsOf(static_cast<Realm>(column));
        painter.drawImage(QRectF(width * column, 0, width + 1, 450), far,
                          QRectF(0, 0, far.width() * width / 800, far.height()));
    }
    if (line.empty())
        putHero(painter, {400, 225}, 60, looks);
    for (int form = 0; form < std::ssize(line); ++form) {
        const auto [column, row] = std::div(form, kInRealm);
        const QPointF at(width * (column + 0.5), 62 + 146 * row);
        looks = {static_cast<Realm>(column), row, looks.body};
        looks.body.add(line[form]);
        putHero(painter, at, 26 + 0.8 * form, looks);
        drawFittedText(painter, {at + QPointF(-96, 54), QSizeF(192, 32)},
                       QString("%1. %2").arg(form + 1).arg(wordsFor(line[form]).name()), 21, Qt::white);
    }
}

} // namespace petka::eat

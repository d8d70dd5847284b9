#include "games/tetris/view/play/wells_view.h"

#include "common/paint/drawing.h"
#include "common/paint/effects/life.h"
#include "common/paint/effects/light.h"
#include "games/tetris/view/play/parts.h"
#include "games/tetris/view/words.h"

namespace petka::tetris {
namespace {

constexpr double kRubbishFlightSeconds = 0.5;

} // namespace

bool WellsView::brief(Card& ready, const Theme& /*theme*/) const {
    const std::vector<KeyColumn> columns = keyColumns();
    if (!columns.empty())
        ready.addLayout(makeKeySummary(columns));
    return !columns.empty();
}

Impact WellsView::show(const Event& event) {
    const QRectF well = scene_.layout.stations[event.side].well;
    changed_ = true;
    switch (event.kind) {
    case Event::Kind::Cleared:
        if (event.count > 0 && (scene_.stage == nullptr || scene_.stage->plan().conditions.showsPoints()))
            announce(well, event.rows.front(), QString("+%1").arg(event.count), kTeal);
        break;
    case Event::Kind::LevelUp: announce(well, kRows / 2.0, Words::tr("Faster!"), kTeal); break;
    case Event::Kind::Combo:
        announce(well, 7, Words::tr("Combo ×%1").arg(event.count), kSideColours[1]);
        break;
    case Event::Kind::Sent: throwRubbish(event); break;
    case Event::Kind::Coins:
        effects_.burst({well.center().x(), well.top() + (event.rows.front() + 0.5) * kCell}, kGold,
                       {.shape = Particle::Shape::Star,
                        .count = 8 * event.count,
                        .speed = 420,
                        .size = 7,
                        .gravity = 600,
                        .seconds = 0.8,
                        .direction = {0, -1}});
        break;
    case Event::Kind::Won:
        // The last win of a stage gets its confetti from `celebrate`.
        if (scene_.stage == nullptr || !scene_.stage->status().over() ||
            scene_.stage->plan().task.kind == Task::Kind::Versus)
            effects_.confetti(well);
        break;
    default: break;
    }
    const Impact impact = wells_[event.side].show(event, wellOf(event.side));
    // What happens in a rival's well does not shake the player's.
    return isHeard(event) ? impact : Impact();
}

// Each row flies as a block in an arc, to the marks beside the other well.
void WellsView::throwRubbish(const Event& event) {
    const QPointF from = scene_.layout.stations[event.side].well.center() + QPointF(0, 4 * kCell);
    const QRectF target = scene_.layout.stations[1 - event.side].well;
    for (int row = 0; row < event.count; ++row) {
        const QPointF to(from.x() < target.left() ? target.left() - 9 : target.right() + 9,
                         target.bottom() - (row + 0.5) * kCell);
        const auto fly = [=, skin = scene_.skin](Canvas& canvas, double t) {
            const auto placeAt = [=](double time) {
                return from + (to - from) * time - QPointF(0, 1000 * time * (1 - time));
            };
            for (int echo = 2; echo >= 0; --echo)
                paintGlow(canvas, placeAt(std::max(0.0, t - 0.045 * echo)), 42 - 11 * echo, QColor(0xFF7A3C));
            const Posed posed(canvas, placeAt(t), {.stretch = {2, 2}, .degrees = 540 * t});
            paintBlock(canvas, placeAt(t) - QPointF(kCell, kCell) / 2, {.special = Block::Special::Rubbish},
                       skin);
        };
        effects_.after(0.07 * row, [=](Effects& effects) { effects.animate(kRubbishFlightSeconds, fly); });
        effects_.after(0.07 * row + kRubbishFlightSeconds,
                       [to](Effects& effects) { effects.blast(to, 44, QColor(0xFF7A3C)); });
    }
    effects_.after(kRubbishFlightSeconds, [this, target, count = event.count](Effects& /*effects*/) {
        announce(target, 10, Words::tr("Rubbish: %1").arg(count), kDanger);
    });
}

Impact WellsView::celebrate(QPointF at, bool overRival) {
    effects_.after(overRival ? BossAct::kDeathSeconds : 0.2,
                   [world = scene_.layout.world](Effects& effects) { effects.confetti(world); });
    return {.excitement = 1, .climax = Impact::Climax{at, overRival}};
}

void WellsView::announce(const QRectF& well, double row, const QString& words, const QColor& colour) {
    const bool onWhite = scene_.skin == Skin::Original;
    effects_.floatText({well.center().x(), well.top() + row * kCell}, words, 24,
                       onWhite ? colour : blend(colour.lighter(170), Qt::white, 0.45),
                       onWhite ? QColor(Qt::white) : kInk);
}

void WellsView::advance(double seconds, Playfield& playfield) {
    const bool lively = std::exchange(changed_, false) || !isStill();
    seconds_ += seconds;
    effects_.advance(seconds);
    for (int side = 0; side < std::ssize(wells_) && lively; ++side)
        wells_[side].advance(seconds, wellOf(side));
    if (hasMoved() || lively)
        playfield.refreshChanges();
}

void WellsView::paintRoom(Canvas& canvas, const Drawing& drawParts) const {
    const QRectF all = canvas.viewport().visible();
    canvas.backdrop("room", {}, all, [&](QPainter& painter) {
        drawSurround(painter, all, scene_.look);
        drawParts(painter);
    });
    paintDrift(
        canvas, all,
        {.kind = Drift::Kind::Light, .colour = 0xFFF0C8, .size = 0.9, .velocity = {5, -7}, .count = 10},
        seconds_);
}

void WellsView::paint(Canvas& canvas) const {
    paintScene(canvas);
    effects_.paint(canvas);
}

// The music's danger rises from 0 once a well is half full.
Tension WellsView::tension() const {
    const Field& field = fullestField();
    return {1.5 - 3.0 * field.top() / field.rows(),
            scene_.stage != nullptr && scene_.stage->match() != nullptr};
}

// The pointer's input arrives in the first seat, but a click on an offer is for whoever picks there.
void WellsView::pickByClick(Input& input, int side, Seat seat) const {
    const std::optional<Vec> click = input[Seat::First].click;
    for (int offer = 0; offer < kOffers; ++offer)
        if (click && scene_.layout.stations[side].offers[offer].contains(toPoint(*click)))
            input[seat].tap(kPickButtons[offer]);
}

Summary WellsView::contestSummary(const Result& result, std::array<int, 2> figures) const {
    const Look& look = scene_.look;
    return {.headline =
                [&look, winner = result.winner()] {
                    //: %1 is a player's name, of either gender.
                    return winner ? Words::tr("%1 wins!").arg(isolated(fittedName(look.players[*winner])))
                                  : Words::tr("A draw!");
                },
            .figures = {{[&look] { return look.players[0]; }, numberText(figures[0])},
                        {[&look] { return look.players[1]; }, numberText(figures[1])}},
            .newGame = {}};
}

std::unique_ptr<WellsView> makeView(const Linked& linked, Scene scene) {
    scene.linked = linked.round.get();
    return linked.round->visit([&](const auto& model) { return makeView(model, scene); });
}

} // namespace petka::tetris

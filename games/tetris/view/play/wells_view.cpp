#include "games/tetris/view/play/wells_view.h"

#include "common/paint/drawing.h"
#include "games/tetris/view/words.h"

namespace petka::tetris {
namespace {

constexpr double kGlowSeconds = 0.25;

} // namespace

bool WellsView::brief(Card& ready, const Theme& /*theme*/) const {
    const std::vector<KeyColumn> columns = keyColumns();
    if (!columns.empty())
        ready.addLayout(makeKeySummary(columns));
    return !columns.empty();
}

void WellsView::show(const Event& event) {
    const QRectF well = scene_.layout.stations[event.side].well;
    changed_ = true;
    switch (event.kind) {
    case Event::Kind::Locked:
    case Event::Kind::TakenBack:
        for (const Square square : event.piece.squares())
            glows_.push_back({{well.topLeft() + cornerOf(square), QSizeF(kCell, kCell)}, Qt::white});
        break;
    case Event::Kind::Cleared:
        showClear(event, well);
        if (event.rows.size() == 4 && cheersFours())
            announce(well, 5, Words::tr("Four at once!"), QColor(0xC2188F));
        break;
    case Event::Kind::LevelUp: announce(well, kRows / 2.0, Words::tr("Faster!"), kTeal); break;
    case Event::Kind::Combo:
        announce(well, 7, Words::tr("Combo ×%1").arg(event.count), kSideColours[1]);
        break;
    case Event::Kind::Sent: announce(well, 9, Words::tr("Rubbish: %1").arg(event.count), kDanger); break;
    case Event::Kind::Coins:
        effects_.burst({well.center().x(), well.top() + (event.rows.front() + 0.5) * kCell}, kGold,
                       {.count = 10 * event.count, .speed = 260, .size = 5, .gravity = 600, .seconds = 0.7});
        break;
    case Event::Kind::Rose:
        glows_.push_back({well.adjusted(0, well.height() - event.count * kCell, 0, 0), QColor(0xFF5040)});
        break;
    case Event::Kind::Won: effects_.confetti(well); break;
    default: break;
    }
}

void WellsView::showClear(const Event& event, const QRectF& well) {
    for (const int row : event.rows) {
        const QRectF band(well.left(), well.top() + row * kCell, well.width(), kCell);
        glows_.push_back({band, QColor(0xFFE680)});
        for (int x = 1; x * kCell < well.width(); x += 2)
            effects_.burst({band.left() + x * kCell, band.center().y()},
                           colourOf(kShapes[(x + row) % kShapes.size()]),
                           {.count = 3, .speed = 130, .size = 3.5, .gravity = 500});
    }
    if (event.count > 0 && (scene_.stage == nullptr || scene_.stage->plan().conditions.showsPoints()))
        announce(well, event.rows.front(), QString("+%1").arg(event.count), kTeal);
}

void WellsView::announce(const QRectF& well, double row, const QString& words, const QColor& colour) {
    effects_.floatText({well.center().x(), well.top() + row * kCell}, words, 24, colour, Qt::white);
}

void WellsView::advance(double seconds, Playfield& playfield) {
    const bool lively = std::exchange(changed_, false) || !isStill();
    effects_.advance(seconds);
    for (Glow& glow : glows_)
        glow.left -= seconds / kGlowSeconds;
    std::erase_if(glows_, [](const Glow& glow) { return glow.left <= 0; });
    if (hasMoved() || lively)
        playfield.refreshChanges();
}

void WellsView::paint(Canvas& canvas) const {
    paintScene(canvas);
    for (const Glow& glow : glows_)
        canvas.fill(glow.area, withAlpha(glow.colour, 0.75 * glow.left));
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

#include "games/tetris/view/play/play_painter.h"

#include "common/paint/drawing.h"
#include "games/tetris/view/words.h"

namespace petka::tetris {
namespace {

constexpr double kGlowSeconds = 0.25;

} // namespace

void PlayPainter::show(const Event& event, const Game& play) {
    const QRectF well = layout_.stations[event.side].well;
    changed_ = true;
    switch (event.kind) {
    case Event::Kind::Locked:
        for (const Square square : event.piece.squares())
            glows_.push_back({{well.topLeft() + cornerOf(square), QSizeF(kCell, kCell)}, Qt::white});
        break;
    case Event::Kind::Cleared:
        showClear(event, well);
        if (event.rows.size() == 4 && play.original() == nullptr)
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

void PlayPainter::showClear(const Event& event, const QRectF& well) {
    for (const int row : event.rows) {
        const QRectF band(well.left(), well.top() + row * kCell, well.width(), kCell);
        glows_.push_back({band, QColor(0xFFE680)});
        for (int x = 1; x * kCell < well.width(); x += 2)
            effects_.burst({band.left() + x * kCell, band.center().y()},
                           colourOf(kShapes[(x + row) % kShapes.size()]),
                           {.count = 3, .speed = 130, .size = 3.5, .gravity = 500});
    }
    if (event.count > 0)
        announce(well, event.rows.front(), QString("+%1").arg(event.count), kTeal);
}

void PlayPainter::announce(const QRectF& well, double row, const QString& words, const QColor& colour) {
    effects_.floatText({well.center().x(), well.top() + row * kCell}, words, 24, colour, Qt::white);
}

// The original's screen has no clock, so most of its frames need no work at all.
bool PlayPainter::advance(double seconds, const Game& play) {
    const bool lively = std::exchange(changed_, false) || !isStill();
    effects_.advance(seconds);
    for (Glow& glow : glows_)
        glow.left -= seconds / kGlowSeconds;
    std::erase_if(glows_, [](const Glow& glow) { return glow.left <= 0; });
    const auto* round = play.as<Round>();
    return round == nullptr ||
           std::exchange(paintedPiece_, round->board().piece()) != round->board().piece() || lively;
}

void PlayPainter::paint(Canvas& canvas, const Game& play, const Look& look, const KeyMap& keys) const {
    const Scene scene{play, layout_, look, keys};
    if (const Round* round = play.original())
        paintOriginal(canvas, scene, *round);
    else if (const Versus* match = play.match())
        paintMatch(canvas, scene, *match);
    else if (const auto* sprint = play.as<Sprint>())
        paintSprint(canvas, scene, *sprint);
    else
        paintStage(canvas, scene, *play.as<StageRound>());
    for (const Glow& glow : glows_)
        canvas.fill(glow.area, withAlpha(glow.colour, 0.75 * glow.left));
    effects_.paint(canvas);
}

} // namespace petka::tetris

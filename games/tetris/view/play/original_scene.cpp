// The view of a round by the original's rules, in the original's layout.
#include "common/input/gamepads.h"
#include "common/paint/drawing.h"
#include "common/paint/lettering.h"
#include "games/tetris/view/play/parts.h"
#include "games/tetris/view/play/wells_view.h"
#include "games/tetris/view/words.h"

namespace petka::tetris {
namespace {

/// The player who picks, or the player who places.
struct Role {
    QString name;
    bool atThisKeyboard = false;
};

struct Roles {
    Role picker;
    Role placer;
};

Roles rolesIn(const Scene& scene, const Round& round) {
    const Look& look = scene.look;
    if (const LinkedRound* linked = scene.linked) {
        const Role own{look.players[linked->player()], !look.computerPlays};
        const Role other{look.players[1 - linked->player()]};
        return linked->places() ? Roles{other, own} : Roles{own, other};
    }
    const Mode& mode = round.board().mode();
    const QString machine = mode.picker == Picker::Nobody ? Words::tr("Chance") : Words::tr("Computer");
    if (look.replayed) {
        const int picker = round.scoreToBeat() ? 1 : 0;
        const bool forTwo = mode.picker == Picker::Person && mode.placer == Placer::Person;
        return {Role{mode.picker == Picker::Person ? look.players[picker] : machine},
                Role{mode.placer == Placer::Person ? look.players[forTwo ? 1 - picker : 0] : machine}};
    }
    const bool personPicks = mode.picker == Picker::Person && !look.computerPlays;
    const bool personPlaces = mode.placer == Placer::Person && !look.computerPlays;
    if (personPicks && personPlaces) {
        const int picker = round.scoreToBeat() ? 1 : 0;
        return {Role{look.players[picker], true}, Role{look.players[1 - picker], true}};
    }
    return {Role{personPicks ? Words::tr("You") : machine, personPicks},
            Role{personPlaces ? Words::tr("You") : Words::tr("Computer"), personPlaces}};
}

QRectF rolePlate(const QRectF& panel, std::size_t keys) {
    return {panel.topLeft(), QSizeF(panel.width(), 68 + kKeyLineHeight * static_cast<double>(keys))};
}

void drawRole(QPainter& painter, const QRectF& panel, const QString& name, const QString& role,
              const std::vector<KeyLine>& keys) {
    if (!keys.empty())
        drawPlate(painter, rolePlate(panel, keys.size()), Skin::Original);
    drawHead(painter, panel, name, role);
    drawKeyList(painter, panel.adjusted(0, 61, 0, 0), keys, Skin::Original);
}

QRectF tallyIn(const Layout& layout) {
    return layout.panels[0].adjusted(0, 18 * kCell, 0, 0);
}

// The picker's panel is on the left, like their keys, and the placer's on the right. The background is mostly
// plain, so it is cached as small sprites instead of one large picture.
void paintOriginalFrame(Canvas& canvas, const Scene& scene, const Round& round) {
    const Layout& layout = scene.layout;
    const int game = round.scoreToBeat() ? 1 : 0;
    // Naming the keys reads the profile, which is too slow to do for every frame.
    const auto picks = [&] {
        return rolesIn(scene, round).picker.atThisKeyboard ? pickingKeys(scene.keys) : std::vector<KeyLine>();
    };
    canvas.fill(canvas.viewport().visible().adjusted(-2, -2, 2, 2), kSurround);
    const Station& station = layout.stations[0];
    const auto part = [&](const SpriteKey& key, const QRectF& area, const Drawing& drawing) {
        canvas.sprite(key, {}, area.adjusted(-3, -3, 3, 3), drawing);
    };
    part("heading", layout.heading, [&](QPainter& painter) { drawGrid(painter, layout.heading, false); });
    part("well", station.well, [&](QPainter& painter) { drawGrid(painter, station.well, scene.look.grid); });
    part({"offers", game}, station.offers.front() | station.offers.back(),
         [&](QPainter& painter) { drawOfferBoxes(painter, station, picks(), Skin::Original); });
    part("tally", tallyIn(layout),
         [&](QPainter& painter) { drawPlate(painter, tallyIn(layout), Skin::Original); });
    part({"picker", game}, rolePlate(layout.panels[0], kPlacingKeys), [&](QPainter& painter) {
        drawRole(painter, layout.panels[0], rolesIn(scene, round).picker.name, Words::tr("Picking pieces"),
                 picks());
    });
    part({"placer", game}, rolePlate(layout.panels[1], kPlacingKeys), [&](QPainter& painter) {
        const Role placer = rolesIn(scene, round).placer;
        drawRole(painter, layout.panels[1], placer.name, Words::tr("Placing pieces"),
                 placer.atThisKeyboard ? placingKeys(scene.keys) : std::vector<KeyLine>());
    });
    if (round.board().mode().placer == Placer::Computer) {
        const QRectF goal(layout.panels[1].topLeft() + QPointF(0, 68), QSizeF(layout.panels[1].width(), 110));
        part("goal", goal, [&](QPainter& painter) {
            drawPlate(painter, goal, Skin::Original);
            drawFittedText(painter, goal.adjusted(8, 8, -8, -8),
                           Words::tr("Bury the computer using as few pieces as you can"), 14, kInk,
                           Qt::AlignCenter | Qt::TextWordWrap);
        });
    }
}

void paintScoreLine(Canvas& canvas, const QRectF& line, const Round& round) {
    const OriginalBoard& board = round.board();
    const int score = board.status().score;
    const QRectF right = line.adjusted(line.width() * 0.6, 0, -8, 0);
    paintWords(canvas, line.adjusted(8, 0, -right.width() - 12, 0),
               board.status().over() ? Words::tr("Final score: %1").arg(score)
                                     : Words::tr("Level: %1  Score: %2").arg(board.level()).arg(score),
               16, kInk, Qt::AlignLeft);
    const std::optional<int> toBeat = round.scoreToBeat();
    if (board.mode().duel())
        //: %1 is the score that the other player made in the first game of a duel.
        paintWords(canvas, right,
                   toBeat ? Words::tr("To beat: %1").arg(*toBeat) : Words::tr("Duel: game 1 of 2"), 16,
                   score > toBeat.value_or(-1) ? kTeal : kDanger, Qt::AlignRight);
}

void paintOriginal(Canvas& canvas, const Scene& scene, const Round& round) {
    const OriginalBoard& board = round.board();
    const Station& station = scene.layout.stations[0];
    paintOriginalFrame(canvas, scene, round);
    paintScoreLine(canvas, scene.layout.heading, round);
    const QRectF tally = tallyIn(scene.layout).adjusted(8, 12, -8, -50);
    paintWords(canvas, tally, Words::tr("Rows: %1").arg(board.rows()), 15, kInk, Qt::AlignHCenter);
    paintWords(canvas, tally.translated(0, 38), Words::tr("Pieces: %1").arg(board.pieces()), 15, kInk,
               Qt::AlignHCenter);
    paintOffer(canvas, station, scene.asPicked(board.offer()), Skin::Original);
}

class OriginalView final : public WellsView {
public:
    OriginalView(const Round& round, const Scene& scene) : WellsView(scene), round_(round) {}

    std::optional<Seat> placerOf(int /*side*/) const override {
        const bool placesHere = scene().linked != nullptr ? scene().linked->places() : personPlaces();
        return placesHere ? std::optional(kPlacerSeat) : std::nullopt;
    }

    std::optional<SteeredWell> steeredWell() const override {
        return placerOf(0) ? std::optional(SteeredWell{board().well(), 0, round_.placersAids()})
                           : std::nullopt;
    }

    // Player 1 has the first pad. One pad alone can take either role, by the buttons that it presses.
    std::optional<Seat> seatOfPad(int pad) const override {
        if (scene().linked != nullptr || Gamepads::all().count() < 2 || !personPicks() || !personPlaces())
            return {};
        return (pad == 0) != round_.scoreToBeat().has_value() ? kPickerSeat : kPlacerSeat;
    }

    int stillSteps() const override {
        return isStill() && personPlaces() && !board().status().over()
                   ? board().well().stepsUntilItMoves(board().level())
                   : 0;
    }

    std::optional<int> scoreAtSwap() const override {
        const bool atOneKeyboard = scene().linked == nullptr && !scene().look.computerPlays;
        return atOneKeyboard && board().status().steps == 0 ? round_.scoreToBeat() : std::nullopt;
    }

    Summary summary(const Result& result) const override {
        if (result.sides.size() == 2)
            return contestSummary(result, {result.sides[0].score, result.sides[1].score});
        return {.headline =
                    [status = result.status] {
                        return status.outcome == Outcome::Won
                                   ? Words::tr("The computer is buried!")
                                   : Words::tr("Final score: %1").arg(status.score);
                    },
                .figures = {{PHRASE("Tetris", "Level"), numberText(board().level())},
                            {PHRASE("Tetris", "Rows"), numberText(board().rows())},
                            {PHRASE("Tetris", "Pieces"), numberText(board().pieces())}},
                .newGame = {}};
    }

private:
    const OriginalBoard& board() const { return round_.board(); }
    bool personPicks() const { return board().mode().picker == Picker::Person; }
    bool personPlaces() const { return board().mode().placer == Placer::Person; }

    void paintScene(Canvas& canvas) const override {
        paintOriginal(canvas, scene(), round_);
        paintWell(canvas, 0, board().status().over());
        // A network duel shows no card when the roles change, so a banner names the player's role.
        if (const LinkedRound* linked = scene().linked; linked != nullptr && board().pieces() == 0)
            paintBanner(canvas, scene().layout.stations[0].well.center(),
                        linked->places() ? Words::tr("You place") : Words::tr("You pick"), 24, 1);
    }

    const Field& fullestField() const override { return board().field(); }
    const Well& wellOf(int /*side*/) const override { return board().well(); }

    // The original's screen has no clock, so most of its frames need no work at all.
    bool hasMoved() override {
        return std::exchange(paintedPiece_, board().piece()) != board().piece() || scene().linked != nullptr;
    }

    std::vector<KeyColumn> keyColumns() const override {
        std::vector columns{pickingColumn(scene().keys), placingColumn(scene().keys)};
        if (!personPicks() || !personPlaces())
            return {columns[personPicks() ? 0 : 1]};
        for (const int player : {0, 1})
            columns[player].headings.push_back(columnHeading(scene().look.players[player]));
        return columns;
    }

    const Round& round_;
    Tetramino paintedPiece_;
};

} // namespace

std::unique_ptr<WellsView> makeView(const Round& round, Scene scene) {
    scene.layout = originalLayout();
    scene.skin = Skin::Original;
    return std::make_unique<OriginalView>(round, scene);
}

} // namespace petka::tetris

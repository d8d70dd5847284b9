#pragma once

#include "common/game/round_view.h"
#include "games/tetris/view/key_summary.h"
#include "games/tetris/view/play/well_painter.h"

namespace petka::tetris {

/// The well that `kPlacerSeat` steers, which the mouse can steer too.
struct SteeredWell {
    const Well& well;
    int side = 0; ///< The index of the well's Station.
    Aids aids;
};

/// The base of the views of a round in play, with defaults for a single well that the local player steers.
class WellsView : public ViewOf<Event> {
public:
    explicit WellsView(const Scene& scene) : scene_(scene) {}
    ~WellsView() override = default;
    Q_DISABLE_COPY_MOVE(WellsView)

    const Scene& scene() const { return scene_; }
    Impact show(const Event& event) override;
    void advance(double seconds, Playfield& playfield) override;
    void paint(Canvas& canvas) const override;
    Tension tension() const override;
    bool brief(Card& ready, const Theme& theme) const override;

    /// The seat that steers in well `side` (0 or 1), or nothing if a remote or computer opponent steers it.
    virtual std::optional<Seat> placerOf(int /*side*/) const { return kPlacerSeat; }
    /// Returns nothing if no person at this computer places pieces.
    virtual std::optional<SteeredWell> steeredWell() const = 0;
    /// The seat that gamepad number `pad` controls, or nothing to leave that to `PlayerInput::PadRules`.
    virtual std::optional<Seat> seatOfPad(int /*pad*/) const { return {}; }
    /// Whether the event makes a sound on this computer.
    virtual bool isHeard(const Event& /*event*/) const { return true; }
    /// If `input` has a click on an offered piece, adds to it a press of the key that picks that piece.
    virtual void pickByClick(Input& input) const { pickByClick(input, 0, kPickerSeat); }
    /// For how many steps the picture is sure to stay the same if no key is pressed; 0 if that is unknown.
    virtual int stillSteps() const { return 0; }
    /// Just before the second game of a duel at one keyboard, the first game's score. Otherwise empty.
    virtual std::optional<int> scoreAtSwap() const { return {}; }
    /// If the round was the player's fastest sprint, stores when it cleared each row.
    virtual void keepIfBest(const GameForm& /*form*/, const Verdict& /*verdict*/) const {}

protected:
    virtual void paintScene(Canvas& canvas) const = 0;
    /// Returns the field that sets the music's tension: in a match, the local one with the tallest stack.
    virtual const Field& fullestField() const = 0;
    /// Returns the lists of keys for the card before the round. With none, that card shows the gestures.
    virtual std::vector<KeyColumn> keyColumns() const { return {}; }
    /// Returns the well of the Station with this index. A round with one well returns it for either side.
    virtual const Well& wellOf(int side) const = 0;
    /// Whether the picture, apart from event effects, may have changed since the last call.
    virtual bool hasMoved() { return true; }

    void pickByClick(Input& input, int side, Seat seat) const;
    bool isStill() const { return effects_.empty() && std::ranges::all_of(wells_, &WellPainter::isStill); }
    Effects& effects() { return effects_; }
    void paintWell(Canvas& canvas, int side, bool over) const {
        wells_[side].paint(canvas, wellOf(side), over);
    }
    /// Paints the room and the unchanging parts of the screen, which `drawParts` draws, and the dust in the
    /// air.
    void paintRoom(Canvas& canvas, const Drawing& drawParts) const;
    /// Throws confetti, and returns the Impact of a victory at `at`.
    Impact celebrate(QPointF at, bool overRival);
    /// The result card for a two-person contest. `figures` holds each player's duel score or games won.
    Summary contestSummary(const Result& result, std::array<int, 2> figures) const;

private:
    void throwRubbish(const Event& event);
    /// Shows floating text in `well`, starting `row` rows below the well's top.
    void announce(const QRectF& well, double row, const QString& words, const QColor& colour);

    Scene scene_;
    Effects effects_;
    std::array<WellPainter, 2> wells_{{{scene_, 0, effects_}, {scene_, 1, effects_}}};
    double seconds_ = 0;
    bool changed_ = true;
};

// Each overload makes the view for one kind of model, and fills in the scene's layout.
std::unique_ptr<WellsView> makeView(const Round& round, Scene scene);
std::unique_ptr<WellsView> makeView(const Versus& match, Scene scene);
std::unique_ptr<WellsView> makeView(const Sprint& sprint, Scene scene);
std::unique_ptr<WellsView> makeView(const StageRound& round, Scene scene);
std::unique_ptr<WellsView> makeView(const Linked& linked, Scene scene);

} // namespace petka::tetris

#pragma once

#include "common/game/round_view.h"
#include "common/paint/effects.h"
#include "games/tetris/view/key_summary.h"
#include "games/tetris/view/play/scene.h"

namespace petka::tetris {

/// The base of the four views. It paints the sparks and words that answer events. Its defaults suit a round
/// with one well, in which the local player places.
class WellsView : public ViewOf<Event> {
public:
    explicit WellsView(const Scene& scene) : scene_(scene) {}

    const Scene& scene() const { return scene_; }
    void show(const Event& event) override;
    void advance(double seconds, Playfield& playfield) override;
    void paint(Canvas& canvas) const override;
    Tension tension() const override;
    void brief(Card& ready) const override { ready.addLayout(makeKeySummary(keyColumns())); }

    /// Returns the seat that places in a side's well, or nothing if no local player places there.
    virtual std::optional<Seat> placerOf(int /*side*/) const { return kPlacerSeat; }
    /// Returns the seat that a pad plays, as for `PlayerInput::PadRules`.
    virtual std::optional<Seat> seatOfPad(int /*pad*/) const { return {}; }
    /// Whether the event makes a sound on this computer.
    virtual bool isHeard(const Event& /*event*/) const { return true; }
    /// Turns a click on an offer into the key that picks it.
    virtual void pickByClick(Input& input) const { pickByClick(input, 0, kPickerSeat); }
    /// Returns for how many steps the picture stays the same if no key is pressed.
    virtual int stillSteps() const { return 0; }
    /// Between the two games of a duel at one keyboard, returns the score of the first game.
    virtual std::optional<int> scoreAtSwap() const { return {}; }
    /// Stores the figures that later rounds are compared with, such as splits, if this round is the best.
    virtual void keepIfBest(const GameForm& /*form*/, const Verdict& /*verdict*/) const {}

protected:
    virtual void paintScene(Canvas& canvas) const = 0;
    /// Returns the fullest of the wells in which a local player places.
    virtual const Field& fullestField() const = 0;
    virtual std::vector<KeyColumn> keyColumns() const = 0;
    virtual bool cheersFours() const { return true; }
    /// Returns false if the model is sure to look as it did at the last call.
    virtual bool hasMoved() { return true; }

    void pickByClick(Input& input, int side, Seat seat) const;
    bool isStill() const { return effects_.empty() && glows_.empty(); }
    /// Returns the summary of a contest between two people. `figures` holds a number for each of them.
    Summary contestSummary(const Result& result, std::array<int, 2> figures) const;

private:
    struct Glow {
        QRectF area;
        QColor colour;
        double left = 1;
    };

    void showClear(const Event& event, const QRectF& well);
    /// Floats words in a well, starting `row` rows below its top.
    void announce(const QRectF& well, double row, const QString& words, const QColor& colour);

    Scene scene_;
    Effects effects_;
    std::vector<Glow> glows_;
    bool changed_ = true;
};

// Each overload makes the view for one kind of model, and fills in the scene's layout.
std::unique_ptr<WellsView> makeView(const Round& round, Scene scene);
std::unique_ptr<WellsView> makeView(const Versus& match, Scene scene);
std::unique_ptr<WellsView> makeView(const Sprint& sprint, Scene scene);
std::unique_ptr<WellsView> makeView(const StageRound& round, Scene scene);
std::unique_ptr<WellsView> makeView(const Linked& linked, Scene scene);

} // namespace petka::tetris

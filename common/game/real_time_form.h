#pragma once

#include "common/game/rivals/next_relative.h"
#include "common/game/rivals/pace_bar.h"
#include "common/game/screens/measure_bar.h"
#include "common/game/staging/director.h"
#include "common/widgets/tile.h"

namespace petka {

/// The form of a real-time game, which ties a RoundRunner to the playfield, the cards and the music.
class RealTimeForm : public GameForm {
    Q_OBJECT

public:
    void start(const Launch& launch) override;
    void newRound() override;
    bool inPlay() const override { return runner_.inPlay(); }
    Status status() const override { return runner_.round().status(); }
    void keepProgress() override { runner_.save(); }
    void leavePlay() override { runner_.putDown(); }

    void showMe(int stage) override;
    /// Opens the card on which the player chooses a mode and starts a round.
    virtual void openStartCard();
    RoundRunner& runner() { return runner_; }
    const RoundRunner& runner() const { return runner_; }
    Playfield& playfield() const { return *playfield_; }
    Director& director() { return director_; }

protected:
    RealTimeForm(const GameInfo& info, const Services& services);

    /// Returns `Setup::options`, such as perks, for a new round that a person is about to play.
    virtual RoundOptions optionsFor(const Launch& /*launch*/) const { return {}; }
    /// Returns the view for the round that has just begun, and sets the playfield up for it.
    virtual std::unique_ptr<RoundView> makeView() = 0;
    /// Returns the view of the round on show, or null before the first round.
    RoundView* roundView() const { return view_.get(); }
    /// Updates the round's picture between frames, for example after a change of language.
    void redraw() const;
    /// Returns the layout that holds the playfield, for a game that puts bars above or below it.
    QBoxLayout& column() const { return *column_; }

    /// Adds a small button beside the pause button, for the mouse. It never takes the keyboard from play.
    Pill* addPlayButton(Pill* button);
    /// Gives credit for the round in play, and their aids, to the players with these ids.
    void setPlayers(const QStringList& players);

    std::vector<TitleChoice> titleChoices() override;
    void describeRound(Card& pause) const override;

private:
    void connectRunner();
    /// Makes the view of the round that has just begun.
    void replaceView();
    void beginRound();
    void followFrame(double seconds);
    /// Notes in the profile that the player has seen the daily challenge that is on show.
    void noteChallengeSeen();
    void paintGhost(Canvas& canvas) const;
    void paintField(Canvas& canvas) const;
    void askToReplace(const Launch& launch);
    void startNow(Launch launch);
    void showResult();
    /// Adds Show Me to the result of a stage, and after the third loss in a row also an offer of the aids.
    void offerHelp(Card& result, std::optional<int> stage);

    QBoxLayout* column_ = new QVBoxLayout(body());
    MeasureBar* measureBar_ = new MeasureBar;
    PaceBar* paceBar_ = new PaceBar;
    NextRelative* nextRelative_ = new NextRelative;
    Playfield* playfield_;
    RoundRunner runner_;
    Director director_{*this, runner_, *playfield_};
    std::unique_ptr<RoundView> view_;
    QHBoxLayout* playButtons_ = makeLayout<QHBoxLayout>(nullptr, 0);
    Pill* myTurn_ = nullptr;
    Pill* pauseButton_ = nullptr;
    std::size_t artVersion_ = 0;         ///< `view_->artVersion()` at the latest frame.
    QDate unseenChallenge_;              ///< The day of the challenge on show, until its first step.
    std::map<QString, int> lossesInRow_; ///< By the id of the mode or stage, since Petka was started.
};

/// The base of a real-time game's form. `View` is the base class of the game's views.
template <GameModel Game, typename View = ViewOf<typename RoundOf<Game>::Events::value_type>>
class FormOf : public RealTimeForm {
public:
    using Event = RoundOf<Game>::Events::value_type;

    /// Returns the model of the latest round. Before any round, it is a placeholder.
    const Game& game() const { return round().game(); }
    /// Returns the round's view. Call it only once a round has begun.
    View& view() const { return static_cast<View&>(*roundView()); }

protected:
    FormOf(const GameInfo& info, const Services& services) : RealTimeForm(info, services) {
        connect(&runner(), &RoundRunner::stepped, this, [this] {
            for (const Event& event : round().events()) {
                director().answer(view().show(event));
                answer(event);
            }
        });
    }

    /// Returns the view for the model that `game` holds, and sets the playfield up for it.
    virtual std::unique_ptr<View> viewOf(const Game& game) = 0;
    /// Reacts to one of the model's events with a sound, and with any rumble, card or save that is due.
    virtual void answer(const Event& event) = 0;

private:
    const RoundOf<Game>& round() const { return static_cast<const RoundOf<Game>&>(runner().round()); }
    std::unique_ptr<RoundView> makeView() final { return viewOf(game()); }
};

} // namespace petka

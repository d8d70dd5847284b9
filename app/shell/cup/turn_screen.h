#pragma once

#include "app/shell/cup/party.h"
#include "common/game/host.h"
#include "common/game/real_time_form.h"

namespace petka {

/// A turn or a practice in play: a form of its own, which disturbs no other round, beside the results so far.
class TurnScreen : public QWidget, private Host {
    Q_OBJECT
public:
    /// How much play can be lost if Petka is killed.
    static constexpr int kStepsBetweenSaves = kStepsPerSecond;

    /// `entrants` take the seats, and the form has the keys of the first. `party.cup` must outlive the
    /// screen.
    TurnScreen(const Party& party, Sound& sound, std::vector<int> entrants, bool practice);
    ~TurnScreen() override;
    Q_DISABLE_COPY_MOVE(TurnScreen)

    /// Begins play at once or, for a turn that was `saved`, after a countdown.
    void start(Seed seed, std::optional<SavedRound> saved);
    RealTimeForm& form() const { return *form_; }
    /// Applies a change of a visitor's aids, which the profile does not announce.
    void followAids() const { form_->runner().setPlayers(form_->launch().players); }

signals:
    /// The turn as it stands, to be saved. Emitted as it starts and pauses, and once a second in between.
    void progressed(const petka::SavedRound& turn);
    /// The merit of each seat is known. The last moment stays on show until `finished`.
    void scored(const std::vector<int>& merits);
    void finished();
    void aidsRequested();

protected:
    bool event(QEvent* event) override;

private:
    bool computerPlays() const override { return party_.watched; }
    bool showsResult() const override { return false; }
    QString idOfRecording() const override { return practice_ ? "" : "cup"; }
    Verdict judge(const GameInfo& game, const PlayerProfile& player, const Finish& finish) const override;
    bool rationsFreeLooks() const override { return !practice_; }
    Aids aidsIn(Seat seat, const PlayerProfile& player) const override;
    void addPauseButtons(GameForm& form, Card& pause) override;

    void reportProgress();
    /// Ends the turn at the player's wish. It counts as it stands.
    void endEarly();

    Party party_;
    std::vector<int> entrants_;
    bool practice_;
    RealTimeForm* form_;
    QWidget* board_;
};

} // namespace petka

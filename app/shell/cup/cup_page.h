#pragma once

#include "app/shell/cup/party.h"
#include "common/storage/cup/cup_store.h"
#include "common/widgets/card_stack.h"

#include <QTimer>

namespace petka {

class CupScreen;
class GameForm;
class TurnScreen;

inline constexpr auto kCupTune = "cup";

/// The Family Cup in the window. It leads from one of the cup's screens to the next, and saves each step.
class CupPage : public QWidget {
    Q_OBJECT
public:
    /// `services.profile` is the window's player, in whose language the screens for everyone are shown.
    CupPage(std::span<const GameInfo> games, Services services, CupStore& store);
    ~CupPage() override;
    Q_DISABLE_COPY_MOVE(CupPage)

    /// Shows the first screen, and over it any cup that is waiting.
    void showEntry();
    /// Lets four computer players play a cup through. Nothing of it is saved.
    void watch(Seed seed);

    /// Returns the player whom the screen on show addresses, and whose language and size of text it wants.
    const PlayerProfile& reader() const { return reader_; }
    /// Returns the cup in play, or null on the first screen.
    const cup::Cup* cup() const { return saved_ ? &saved_->cup : nullptr; }
    /// Returns the form of the turn or practice in play, or null.
    GameForm* form() const;
    /// Returns the cards over the turn in play, or else over the screen.
    CardStack& cards() const;
    void showAids();
    void showHelp() const;

signals:
    void homeRequested();
    void readerChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { followMusic(); }
    void hideEvent(QHideEvent* /*event*/) override { followMusic(); }

private:
    Party party() const { return {saved_->cup, games_, services_.profile.shared(), watched_}; }
    cup::Cup& played() { return saved_->cup; }
    void offerWaitingCup();
    void save();
    void address(std::optional<int> entrant);
    /// Shows the screen that the cup's state calls for.
    void goOn();
    void showOpening();
    void showHandOver(const Text& remark = {});
    void showStandings();
    void showPodium();
    void playTurn();
    /// Lets `entrant` try the event on another seed, and then calls `back` with the result in words.
    void practise(int entrant, const std::function<void(const Text&)>& back);
    TurnScreen* showPlay(const std::vector<int>& entrants, bool practice);
    /// Shows a screen with the cup's music. In a watched cup, `next` runs after `seconds`.
    void present(CupScreen* screen, double seconds = 0, std::function<void()> next = {});
    void turnTo(QWidget* screen);
    void takeFocus();
    void followMusic();

    std::span<const GameInfo> games_;
    Services services_;
    CupStore& store_;
    PlayerProfile reader_ = services_.profile;
    std::optional<int> addressed_;
    std::unique_ptr<SavedCup> saved_; ///< Null on the first screen.
    bool watched_ = false;
    QWidget* screen_ = nullptr;
    CardStack* cards_;
};

} // namespace petka

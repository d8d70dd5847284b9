#pragma once

#include "common/game/real_time_form.h"
#include "common/round/trial.h"

namespace petka::workshop {

/// The maker's try at a stage, in a form of its own, so that the player's waiting rounds are not disturbed.
/// It is that try's Host.
class TryScreen : public QWidget, private Host {
    Q_OBJECT

public:
    TryScreen(const GameInfo& game, const PlayerProfile& maker, Sound& sound);
    ~TryScreen() override;
    Q_DISABLE_COPY_MOVE(TryScreen)

    void start(const Stage& stage);
    RealTimeForm& form() const { return *form_; }
    const Trail& trail() const { return trail_; }
    /// Returns the latest pass since `start`, if there has been one.
    const std::optional<Finish>& pass() const { return pass_; }

signals:
    void backRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addNextRounds(GameForm& form, Card& result, const Verdict& verdict, const Text& again) override;

    RealTimeForm* form_;
    QWidget* bar_ = new QWidget;
    Trail trail_;
    std::optional<Finish> pass_;
};

} // namespace petka::workshop

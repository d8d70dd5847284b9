#pragma once

#include "common/game/real_time_form.h"
#include "common/widgets/meter.h"
#include "games/eat/model/game.h"

namespace petka::eat {

/// The bar below the field in a mode, which shows the food eaten, the time and the player's progress.
class StatusBar : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(Eat)

public:
    explicit StatusBar(const Theme& theme);
    void display(const Round& round);

private:
    QLabel* food_ = makeLabel("status");
    QLabel* time_ = makeLabel("status");
    QLabel* lives_ = makeLabel("status");
    QLabel* size_ = makeLabel("status");
    Meter* growth_;
};

std::unique_ptr<ViewOf<Event>> makeView(const Round& round, const RealTimeForm& form, StatusBar& bar);
std::unique_ptr<ViewOf<Event>> makeView(const StageRound& round, const RealTimeForm& form, StatusBar& bar);
std::unique_ptr<ViewOf<Event>> makeView(const Evolution& run, const RealTimeForm& form, StatusBar& bar);
std::unique_ptr<ViewOf<Event>> makeView(const Arena& arena, const RealTimeForm& form, StatusBar& bar);

std::unique_ptr<Demonstration> demonstrate(const Showing& showing, Playfield& playfield);

} // namespace petka::eat

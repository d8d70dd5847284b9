#pragma once

#include "app/shell/cup/cup_screen.h"
#include "app/shell/cup/party.h"

namespace petka {

/// The results of the event that has just ended, and the three events from which the next is chosen.
class StandingsScreen : public CupScreen {
    Q_OBJECT
public:
    StandingsScreen(const Party& party, const PlayerProfile& reader);

signals:
    void chosen(const petka::Stage& event);
    void podiumRequested();
    void rosterRequested();

private:
    QLayout* makeOffer(const Party& party, const PlayerProfile& reader);
};

} // namespace petka

#pragma once

#include "app/shell/cup/cup_screen.h"
#include "app/shell/cup/party.h"

namespace petka {

/// The end of a cup: the podium, or the team round its target, and a word of praise for each player.
class PodiumScreen : public CupScreen {
    Q_OBJECT
public:
    PodiumScreen(const Party& party, bool reducedMotion);

signals:
    void anotherRequested();

protected:
    void arrange() override;

private:
    QWidget* confetti_ = nullptr;
};

} // namespace petka

#include "common/game/cards/seat_chooser.h"

#include "common/game/verdict.h"

#include <QHBoxLayout>

namespace petka {

SeatChooser::SeatChooser(const Theme& theme, PlayerProfile player, QStringList seats)
    : player_(std::move(player)), candidates_(player_.shared().household().players.keys() << QString()),
      seats_(std::move(seats)) {
    if (seats_.size() != 2 || !candidates_.contains(seats_[0]) || !candidates_.contains(seats_[1]))
        seats_ = {player_.id(), candidates_[candidates_[0] == player_.id() ? 1 : 0]};
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (const int seat : {0, 1}) {
        const Text caption = [seat] { return PHRASE("Players", "Player %1")().arg(seat + 1) + ':'; };
        buttons_[seat] = new FaceButton(theme, 0, {});
        buttons_[seat]->setObjectName(QString("seat-%1").arg(seat + 1));
        buttons_[seat]->setFixedWidth(196);
        whenTranslated(buttons_[seat],
                       [this, seat, caption] { buttons_[seat]->setAccessibleDescription(caption()); });
        connect(buttons_[seat], &QAbstractButton::clicked, this, [this, seat] { moveOn(seat); });
        row->addStretch();
        row->addWidget(captioned(makeLabel(), caption));
        row->addWidget(buttons_[seat]);
    }
    row->addStretch();
    whenTranslated(this, [this] { display(); });
}

// Choosing the player who has the other seat swaps the two players.
void SeatChooser::moveOn(int seat) {
    const QString next = candidates_[(candidates_.indexOf(seats_[seat]) + 1) % candidates_.size()];
    if (seats_[1 - seat] == next)
        seats_[1 - seat] = seats_[seat];
    seats_[seat] = next;
    display();
}

void SeatChooser::display() {
    for (const int seat : {0, 1}) {
        const PlayerProfile sitter(player_.shared(), seats_[seat]);
        buttons_[seat]->setPlayer(sitter.exists() ? sitter.face() : FaceButton::kNoFace,
                                  shownPlayerName(player_.shared(), seats_[seat]));
    }
}

} // namespace petka

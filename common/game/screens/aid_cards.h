#pragma once

#include "common/core/input/aids.h"
#include "common/storage/player_profile.h"
#include "common/widgets/card.h"
#include "common/widgets/tile.h"

namespace petka {

/// A row of three pictured buttons, each of which stands for a whole set of aids.
class AidPresets : public QWidget {
    Q_OBJECT
public:
    explicit AidPresets(const Theme& theme);

    /// Ticks the preset that equals `aids`, if there is one.
    void display(const Aids& aids);

signals:
    void chosen(const petka::Aids& aids);
};

/// Makes the card on which each of `players` can change their aids. A change is saved as it is made.
Card* makeAidsCard(const Theme& theme, const std::vector<PlayerProfile>& players);

} // namespace petka

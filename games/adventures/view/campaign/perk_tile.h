#pragma once

#include "common/widgets/tile.h"
#include "games/adventures/model/campaign/perks.h"

namespace petka::adventures {

/// A button that shows a perk's name, effect and badge. While it is disabled, a lock replaces the badge.
class PerkTile : public petka::Tile {
public:
    PerkTile(const Theme& theme, Perk perk);

protected:
    void paint(QPainter& painter, const QRectF& area) override;
    QSizeF wantedSize() const override { return {200, 76}; }

private:
    Perk perk_;
};

} // namespace petka::adventures

#include "games/eat/view/world/realm_picture.h"

#include "common/paint/drawing.h"
#include "games/eat/view/world/creature_art.h"
#include "games/eat/view/world/depths.h"

namespace petka::eat {

Picture realmPicture(Realm realm, std::vector<Extra> extras, Picture more) {
    return [realm, extras = std::move(extras), more = std::move(more)](QPainter& painter) {
        const Placed placed(painter, {}, kPictureSize.width() / kRealmPicture.width());
        drawBackdrop(painter, realm, kRealmPicture);
        for (const Extra& extra : extras)
            putCreature(painter, extra.at, extra.radius,
                        {extra.species, realm, extra.threat, extra.threat, 1},
                        (extra.at.x() > kRealmPicture.center().x()) == extra.threat);
        if (more)
            more(painter);
    };
}

} // namespace petka::eat

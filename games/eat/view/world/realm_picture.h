#pragma once

#include "common/widgets/widgets.h"
#include "games/eat/model/world/plan.h"

namespace petka::eat {

/// The area that `realmPicture` draws in. It has the aspect ratio of a Picture.
inline constexpr QRectF kRealmPicture(0, 0, 800, 450);

struct Extra {
    Species species;
    QPointF at;
    double radius;
    bool threat = false;
};

/// Returns a picture of a realm. Threats face its middle, and other creatures face away. `more` draws on top.
Picture realmPicture(Realm realm, std::vector<Extra> extras, Picture more = {});

} // namespace petka::eat

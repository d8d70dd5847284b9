#pragma once

#include "common/ui/profile.h"
#include "games/adventures/model/scene.h"

/// The start of the level that a run has reached, kept for Continue.
namespace petka::adventures {

struct SavedRun {
    QString mode;
    Checkpoint checkpoint;
};

std::optional<SavedRun> savedRun(const Profile& profile);
void saveRun(Profile& profile, const SavedRun& run);
void forgetRun(Profile& profile);

} // namespace petka::adventures

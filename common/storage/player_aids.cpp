#include "common/storage/player_aids.h"

namespace petka {
namespace {

const NumberSetting kPace{"aids/pace", 100, Aids::kSlowestPercent, 100};
const NumberSetting kSturdy{"aids/sturdy", 0, 0, Aids::kSturdiest};
const FlagSetting kNoHurry{"aids/noHurry"};
const FlagSetting kSteadyHand{"aids/steadyHand"};

} // namespace

Aids aidsOf(const PlayerProfile& player) {
    return {player.get(kPace) / Aids::kPaceStepPercent * Aids::kPaceStepPercent, player.get(kSturdy),
            player.get(kNoHurry), player.get(kSteadyHand)};
}

void setAids(const PlayerProfile& player, const Aids& aids) {
    player.change([aids](ProfileValues& values) {
        setAll(values, {{kPace.key, aids.pacePercent},
                        {kSturdy.key, aids.sturdy},
                        {kNoHurry.key, aids.noHurry},
                        {kSteadyHand.key, aids.steadyHand}});
    });
}

} // namespace petka

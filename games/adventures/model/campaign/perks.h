#pragma once

#include "common/round/setup.h"
#include "games/adventures/model/campaign/tuning.h"

namespace petka::adventures {

/// The rewards for beating the campaign's bosses (exams), in groups of three: one group for each exam.
enum class Perk {
    Trainers,
    ThickCoat,
    Thermos,
    QuickHand,
    SecondWind,
    Ricochet,
    StrongArgument,
    CribSheet,
    SafetyCourse,
    ExtraSession,
    Eraser,
    Piercing
};

inline constexpr int kExams = 4;
inline constexpr int kPerksPerExam = 3;

constexpr Perk perkOf(int exam, int choice) {
    return static_cast<Perk>(exam * kPerksPerExam + choice);
}

struct Perks {
    static constexpr int kNone = -1;

    std::array<int, kExams> choices{kNone, kNone, kNone,
                                    kNone}; ///< Each exam's chosen perk, from 0 to 2, or kNone.

    /// Reads the choices from the setup's options "perk1" to "perk4".
    static Perks of(const Setup& setup);
    static std::string optionName(int exam) { return "perk" + std::to_string(exam + 1); }

    bool has(Perk perk) const {
        const int index = static_cast<int>(perk);
        return choices[index / kPerksPerExam] == index % kPerksPerExam;
    }
    Abilities abilities() const;
    int tries() const { return kTries + (has(Perk::ExtraSession) ? 1 : 0); }
    void fields(Fields saved);
};

} // namespace petka::adventures

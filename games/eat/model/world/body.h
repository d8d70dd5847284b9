#pragma once

#include "common/core/fields.h"

#include <array>
#include <bitset>

namespace petka::eat {

/// What a ball can grow in the mode `evolution`. docs/evolution.md says what each one does.
enum class Mutation {
    Lure,
    Shell,
    Ink,
    Young,
    Venom,
    Fins,
    Jet,
    Jaws,
    Horn,
    Tongue,
    Spark,
    Camouflage,
    Leaf,
    Heart,
    Whirl,
    Feelers,
    Pouch,
    Fang,
    Slime,
    Ghost
};

/// The keys in a saved round and in the output of `simulate`, in the order of Mutation.
inline constexpr std::array<std::string_view, 20> kMutationKeys{
    "lure",  "shell",      "ink",  "young", "venom", "fins",    "jet",   "jaws", "horn",  "tongue",
    "spark", "camouflage", "leaf", "heart", "whirl", "feelers", "pouch", "fang", "slime", "ghost"};

/// Two mutations that do something more together.
struct Combination {
    Mutation first;
    Mutation second;

    bool operator==(const Combination&) const = default;
};

inline constexpr Combination kPoisonInk{Mutation::Ink, Mutation::Venom};
inline constexpr Combination kRam{Mutation::Shell, Mutation::Horn};
inline constexpr Combination kAmbush{Mutation::Lure, Mutation::Camouflage};
inline constexpr Combination kNursery{Mutation::Young, Mutation::Leaf};
inline constexpr Combination kLongTongue{Mutation::Tongue, Mutation::Jaws};
inline constexpr Combination kThunderbolt{Mutation::Spark, Mutation::Jet};
inline constexpr std::array kCombinations{kPoisonInk, kRam, kAmbush, kNursery, kLongTongue, kThunderbolt};

/// A set of mutations.
class Body {
public:
    Body() = default;
    Body(std::initializer_list<Mutation> mutations) {
        for (const Mutation mutation : mutations)
            add(mutation);
    }

    void add(Mutation mutation) { grown_.set(static_cast<std::size_t>(mutation)); }
    bool has(Mutation mutation) const { return grown_[static_cast<std::size_t>(mutation)]; }
    bool has(Combination pair) const { return has(pair.first) && has(pair.second); }
    bool isPlain() const { return grown_.none(); }
    /// Returns a number that differs for every set.
    int bits() const { return static_cast<int>(grown_.to_ulong()); }

    /// Returns the combination that `added` would complete, if any.
    std::optional<Combination> combinationWith(Mutation added) const {
        for (const Combination pair : kCombinations)
            if ((pair.first == added && has(pair.second)) || (pair.second == added && has(pair.first)))
                return pair;
        return {};
    }

private:
    std::bitset<kMutationKeys.size()> grown_;
};

} // namespace petka::eat

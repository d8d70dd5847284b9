#pragma once

#include "common/core/fields.h"
#include "common/core/maths/random.h"
#include "common/cup/heat.h"

#include <span>

namespace petka::cup {

inline constexpr int kFewestPlayers = 2;
inline constexpr int kMostPlayers = 8;
/// The most people who can have a part in one cup, counting those who have left. Each has a face of their
/// own.
inline constexpr int kMostEntrants = 12;
inline constexpr std::array kLengths{3, 5, 8};
/// A tie at the top leads to one more event, and so on up to this many. After that the cup is shared.
inline constexpr int kMostDeciders = 3;
/// Limits on a saved cup: the games in which an entrant has a par, and the keys of the events to avoid.
inline constexpr int kMostPars = 50;
inline constexpr int kMostRecentKeys = 50;

/// The key of an event that the family has made starts with this.
inline constexpr std::string_view kOwnEventPrefix = "own-";

struct Entrant {
    std::string player{}; ///< The id of a player of the profile, or empty for a visitor.
    int face = 0;
    Aids aids{}; ///< Decides the first par in each game. A visitor also plays with these aids.
    Pars pars{};
    bool present = true;
    int headStart = 0; ///< The points that someone who arrived late began with.

    int parIn(const std::string& game) const;
};

struct Format {
    int events = 5;
    bool together = false; ///< Everyone's points are summed, and set against a target.
    bool handicaps = true;
    bool faceToFace = false; ///< While two people play against each other, events for two seats are offered.
};

/// The rules of an evening: who plays next, what each try earns, and who wins. See docs/cup.md.
class Cup {
public:
    /// Begins the first heat. `events` has to outlive the cup, and `recent` has the keys of events to avoid.
    Cup(std::span<const Stage> events, Format format, std::vector<Entrant> entrants, Seed seed,
        std::vector<std::string> recent = {});
    /// Loads the JSON from `stateOf`. Throws ImpossibleState.
    Cup(std::span<const Stage> events, const std::string& state);

    void fields(Fields saved);

    const Format& format() const { return format_; }
    const std::vector<Entrant>& entrants() const { return entrants_; }
    const std::vector<Heat>& heats() const { return heats_; }
    /// Returns the heat in play, or else the one that has just ended.
    const Heat& heat() const { return heats_.back(); }
    bool over() const;

    // A heat.
    /// Returns the turn to play next, or in an event for two seats both turns. Empty once the heat is over.
    std::span<const Turn> turnsToPlay() const;
    Seed seedOfTurn() const;
    /// Stores a merit for each of `turnsToPlay()`. The last turn of a heat also moves the pars.
    void record(std::span<const int> merits);

    // Between heats: cup_programme.cpp.
    /// Returns the events, at most three, from which the next is chosen. They stay the same until then.
    std::vector<const Stage*> offer() const;
    /// Returns the entrant who chooses: whoever trails or, in a Together cup, each player in turn.
    int chooser() const;
    void begin(const Stage& event);
    /// Lets people leave, come back or arrive. `entrants` starts with those of `entrants()`, in their order.
    void setEntrants(const std::vector<Entrant>& entrants);
    /// Also gives the entrant's turn, if it is still to be played, the first par that goes with `aids`.
    void setAids(int entrant, const Aids& aids);
    /// Returns the keys of the events that the next cup avoids: this cup's, and those of the cup before.
    std::vector<std::string> recentAfterwards() const;

    // The score: cup_points.cpp.
    bool isFinal(std::size_t heat) const { return std::cmp_equal(heat + 1, format_.events); }
    bool isDecider(std::size_t heat) const { return std::cmp_greater_equal(heat, format_.events); }
    /// Returns what the entrant has earned in the heat with this index. It is 0 until the heat is over.
    int pointsIn(std::size_t heat, int entrant) const;
    /// Returns the entrant's total after the first `heats` heats, or by default after all.
    int pointsOf(int entrant, std::size_t heats = SIZE_MAX) const;
    /// Returns the entrants who are present, the leader first. Of two who are level, the better in the latest
    /// heat comes first.
    std::vector<int> ranking() const;
    /// Returns the entrant's place among those present, from 0.
    int placeOf(int entrant) const;
    std::vector<int> leaders() const;
    int teamPoints() const;
    /// Returns the sum that a team has to reach, if those who are present stay to the end.
    int target() const;

private:
    int weightOf(std::size_t heat) const { return isFinal(heat) ? 2 : 1; }
    /// Returns the entrants of the next heat, in the order of play.
    std::vector<int> nextPlayers() const;

    std::span<const Stage> events_;
    Format format_;
    std::vector<Entrant> entrants_;
    Seed seed_ = 0;
    std::vector<std::string> recent_;
    std::vector<Heat> heats_;
};

} // namespace petka::cup

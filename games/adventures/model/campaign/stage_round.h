#pragma once

#include "common/round/result.h"
#include "games/adventures/model/campaign/machines.h"
#include "games/adventures/model/campaign/perks.h"

namespace petka::adventures {

struct RoomState {
    enum class Phase {
        Waiting,
        Watching, ///< The room's lookouts are present, and have not seen a player yet.
        Fighting,
        Cleared
    };

    Phase phase = Phase::Waiting;
    int wavesSent = 0;
    int pauseSteps = 0; ///< The steps since the last wave or, with `Plan::waveSteps`, since the first.

    void fields(Fields saved);
};

/// Counts of what has happened in a stage so far, for judging optional goals such as "hits <= 3".
struct Tally {
    int hits = 0;
    int falls = 0;
    int secrets = 0;
    int meetings = 0;
    int trapped = 0;
    int vaults = 0;
    int wardHits = 0;

    void fields(Fields saved);
};

/// One attempt at a stage, by one player or two. Positions are in map coordinates, but the pointer of an
/// Input is relative to the top left corner of `view()`.
class StageRound {
public:
    /// Throws StageError for a faulty stage.
    StageRound(const Stage& stage, Seed seed, const Perks& perks = {});
    StageRound(Plan laidOut, Seed seed, const Perks& perks = {});

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const;
    void setAids(const SeatAids& aids) { fight_.aids = aids; }
    int pacePercent() const { return fight_.sharedAids().pacePercent; }
    /// Returns a copy of this lost round, resumed at its checkpoint with full tries and the same Tally.
    StageRound withNewTries() const;

    const Status& status() const { return status_; }
    const Plan& plan() const { return *plan_; }
    const Fight& fight() const { return fight_; }
    Fight& fight() { return fight_; }
    const Perks& perks() const { return perks_; }
    Box view() const { return boxAround(viewCentre_, kStageViewUnits / 2); }
    /// Whether this is a semester's room that has been cleared, in which wind, machines and darkness end.
    bool isAtRest() const {
        return plan().task == Task::Stay && lockedRoom_ == Plan::kNoRoom && status_.steps > 0;
    }
    Gust gust() const { return isAtRest() ? Gust() : gustAt(plan(), status_.steps); }
    /// A measured stage has one try, since a return to the checkpoint would undo what has been measured.
    int fullTries() const {
        return plan().conditions.measure || plan().task == Task::Stay
                   ? 1
                   : plan().conditions.lives(perks_.tries());
    }
    int triesLeft() const { return triesLeft_; }
    const Tally& tally() const { return tally_; }
    /// Whether the players have just lost one of their tries, and are about to return to the checkpoint.
    bool falling() const { return fallSteps_ > 0; }
    Vec checkpoint() const { return checkpoint_.centre(); }
    /// Whether a time limit is running.
    bool bellIsSet() const { return plan().bellSeconds > 0 && !fight_.sharedAids().noHurry; }
    int stepsToBell() const { return stepsToBell_; }
    /// Returns the steps since the players last made progress, such as a kill or a finished station.
    int quietSteps() const { return quietSteps_; }

    // The rooms: stage_rooms.cpp.
    const RoomState& room(int index) const { return rooms_[index]; }
    /// Returns the index of the room whose doors are shut, or Plan::kNoRoom if there is none.
    int lockedRoom() const { return lockedRoom_; }
    /// Counts the present and coming enemies of lockedRoom(). Lookouts and pagesLeft() are left out.
    int enemiesLeft() const;
    /// Counts the present and coming pages of lockedRoom(). A page is an enemy caught by touch.
    int pagesLeft() const;
    /// Returns the ringleader of a room, or null if it has none or it has been defeated.
    const Enemy* leaderOf(int room) const;
    /// Returns the fraction of the bosses' health that is left, from 1 to 0. Empty outside a boss fight.
    std::optional<Fixed> bossShare() const;
    /// Whether the room is secret (see Room::secret) and none of its cracked walls has been broken yet.
    bool isHidden(int room) const;

    // Items, stations and the exit: stage_goals.cpp.
    /// Returns the items that have not been picked up.
    const std::vector<Item>& items() const { return items_; }
    int cards() const { return cards_; }
    /// Returns the work done at a station, from 0 to 1. `station` is an index into `Plan::stations`.
    Fixed progress(std::size_t station) const;
    int stationsDone() const;
    bool exitOpen() const;
    /// Returns the cells left to visit: stations, key cards, weapons, unentered rooms to clear, an open exit.
    std::vector<Cell> goals() const;
    /// Returns what a path may cross: boxes and low tiles, and locked doors if the players have a key card.
    Passage passage() const { return {.obstacles = true, .lockedDoors = cards_ > 0}; }

private:
    void equip();
    void movePlayers(Input input);
    void moveColleague();
    void drift();
    void spreadOut();
    void follow(Fixed share);
    void countEvents();
    void moveCheckpoint();
    void conclude();
    void fall();
    void returnToCheckpoint();

    void resetRoom(int index);
    void restockRoom(int index);
    void enterRooms();
    void beginFight(int index, Vec entered);
    void setDoors(int index, Tile tile);
    void sendPosts(int index);
    void sendLeader(int index);
    void sendWave(int index);
    void sendWaveOnSchedule(int index);
    void send(Enemy enemy, int index, Random& random);
    Vec arrivalSpot(const Room& room);
    void runRoom(int index);
    void clearRoom(int index);
    int enemiesIn(int index) const;
    int countLeft(bool (*counts)(const Kind&)) const;
    int bossHealth() const;

    void takeItems();
    bool take(const Item& item, Player& player);
    void unlockDoors();
    void workStations();
    /// Returns the share of the stations that is done or, without stations, of the way to the exit.
    int progressPercent() const;
    /// Returns the index in Plan::stations of the room's first unfinished station, or nothing.
    std::optional<std::size_t> pendingStation(int room) const;

    std::shared_ptr<const Plan> plan_;
    Perks perks_;
    Status status_;
    Fight fight_;
    std::vector<RoomState> rooms_;
    std::vector<Item> items_;
    std::vector<int> stationSteps_; ///< The steps of work done at each station.
    Tally tally_;
    Vec viewCentre_;
    Cell checkpoint_;
    int checkpointScore_ = 0;
    int lockedRoom_ = Plan::kNoRoom;
    int triesLeft_ = fullTries();
    int fullBossHealth_ = 0;
    int cards_ = 0;
    int stepsToBell_ = 0;
    int fallSteps_ = 0;
    int quietSteps_ = 0;
    Paths colleaguePaths_;
    Seed seed_;
};

} // namespace petka::adventures

#pragma once

#include "common/round/result.h"
#include "games/adventures/model/campaign/machines.h"
#include "games/adventures/model/campaign/perks.h"

namespace petka::adventures {

struct RoomState {
    enum class Phase {
        Waiting,
        Watching, ///< its lookouts are about, and have seen nobody
        Fighting,
        Cleared
    };

    Phase phase = Phase::Waiting;
    int wavesSent = 0;
    int pauseSteps = 0; ///< that it has waited for the next wave

    void fields(Fields saved);
};

/// What the extra goals of a stage can set limits on.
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

/// One attempt at a stage of the campaign, by one player or two. Places are on the map; the pointer of an
/// Input is in the view.
class StageRound {
public:
    /// Throws StageError.
    StageRound(const Stage& stage, Seed seed, const Perks& perks = {});

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const;
    /// A round that goes on from the checkpoint of this lost one, with all its tries. The clock and the tally
    /// run on.
    StageRound withNewTries() const;

    const Status& status() const { return status_; }
    const Plan& plan() const { return *plan_; }
    const Fight& fight() const { return fight_; }
    Fight& fight() { return fight_; }
    const Perks& perks() const { return perks_; }
    Box view() const { return boxAround(viewCentre_, kStageViewUnits / 2); }
    Gust gust() const { return gustAt(plan(), status_.steps); }
    int triesLeft() const { return triesLeft_; }
    /// Everyone is about to return to the checkpoint.
    bool falling() const { return fallSteps_ > 0; }
    Vec checkpoint() const { return checkpoint_.centre(); }
    int stepsToBell() const { return stepsToBell_; }
    /// Since the players last got anything done.
    int quietSteps() const { return quietSteps_; }

    // The rooms: stage_rooms.cpp.
    const RoomState& room(int index) const { return rooms_[index]; }
    /// The room whose doors are shut; Plan::kNoRoom if there is none.
    int lockedRoom() const { return lockedRoom_; }
    /// How many enemies the locked room still holds or will send. Pages are not among them.
    int enemiesLeft() const;
    /// The same for the pages, which have to be caught.
    int pagesLeft() const;
    /// The share of an exam that is left, from 1 to 0; nothing outside one.
    std::optional<Fixed> bossShare() const;
    /// A secret room, while its wall is whole.
    bool isHidden(int room) const;

    // Items, stations and the exit: stage_goals.cpp.
    /// The items that are still on the map.
    const std::vector<Item>& items() const { return items_; }
    int cards() const { return cards_; }
    /// From 0 to 1, for a station of the plan.
    Fixed progress(std::size_t station) const;
    int stationsDone() const;
    bool exitOpen() const;
    /// Where the players have to go next; any one of these will do.
    std::vector<Cell> goals() const;
    /// What the players get past on their way there.
    Passage passage() const { return {.obstacles = true, .lockedDoors = cards_ > 0}; }

private:
    void equip();
    void movePlayers(const Input& input);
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
    void sendWave(int index);
    void send(Enemy enemy, int index);
    Vec arrivalSpot(const Room& room);
    void runRoom(int index);
    void clearRoom(int index);
    int enemiesIn(int index) const;
    int countLeft(bool (*counts)(const Kind&)) const;
    int bossHealth() const;

    void takeItems();
    bool take(const Item& item, Player& player);
    void unlockDoors();
    void unlock(Cell door);
    void workStations();
    /// The first station of a room that is not done.
    std::optional<std::size_t> pendingStation(int room) const;

    std::shared_ptr<const Plan> plan_;
    Perks perks_;
    Status status_;
    Fight fight_;
    std::vector<RoomState> rooms_;
    std::vector<Item> items_;
    std::vector<int> stationSteps_; ///< of work done at each
    Tally tally_;
    Vec viewCentre_;
    Cell checkpoint_;
    int checkpointScore_ = 0;
    int lockedRoom_ = Plan::kNoRoom;
    int triesLeft_ = perks_.tries();
    int fullBossHealth_ = 0;
    int cards_ = 0;
    int stepsToBell_ = 0;
    int fallSteps_ = 0;
    int quietSteps_ = 0;
    Paths colleaguePaths_;
};

} // namespace petka::adventures

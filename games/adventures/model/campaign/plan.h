#pragma once

#include "common/core/stage/stage.h"
#include "games/adventures/model/campaign/terms.h"
#include "games/adventures/model/campaign/tuning.h"
#include "games/adventures/model/fight/paths.h"

/// The contents of a stage's file: its map, and what happens on the map. See docs/adventures-maps.md.
namespace petka::adventures {

/// The backdrop of a stage, which sets the look of its floor and furniture.
enum class Location {
    CarPark,
    Canteen,
    StudentServices,
    Classroom,
    Library,
    Lab,
    Dormitory,
    MirrorHall,
    ServerRoom,
    Roof,
    Office,
    NetworkLab,
    Archive,
    PrintShop,
    Amphitheatre,
    CeremonyHall
};

/// What the players have to do to win, besides finishing the work at each of Plan::stations.
enum class Task {
    Leave, ///< Reach the exit.
    Clear, ///< Clear every room, and then leave.
    Exam,  ///< Clear every room, which usually means beating a boss. The map has no exit.
    Stay   ///< Nothing wins the stage, since it is one room of a Semester. There is one try.
};

/// The job done at a map's stations (`G`). Every job but Upload needs a player standing at the station.
enum class Duty { Signature, Lamp, Upload, Chapter };

constexpr int stepsFor(Duty duty) {
    constexpr std::array kSteps{stepsInSeconds(7), stepsInMs(900), stepsInSeconds(30), stepsInMs(1500)};
    return kSteps[static_cast<std::size_t>(duty)];
}

/// The kind of hazard that appears on the map's lines of `!` tiles.
enum class Machine { Traffic, Sparks, Press };
enum class Weather { Plain, Dark, Windy };

struct Room {
    enum class Rule {
        Locks, ///< The doors shut when a player enters, and open when the room is cleared.
        Open,
        Watched ///< Lookouts are there from the start, and the room locks only if they see a player.
    };
    /// An enemy whose starting cell is given by a letter in the stage's map.
    struct Post {
        const Kind* kind;
        Cell cell;
    };
    using Wave = std::vector<const Kind*>;

    Rule rule = Rule::Locks;
    Box bounds{};
    std::vector<Cell> cells{};
    std::vector<Cell> doors{};
    std::vector<Cell> cracks{}; ///< The room's cracked walls, which become doors when shot.
    std::vector<Post> posts{};  ///< The enemies placed by letters in the map, which appear before `waves`.
    std::vector<Wave> waves{};
    /// If not null, a crowned enemy of this kind leads the room. Waves keep coming until it is defeated.
    const Kind* leader = nullptr;
    bool secret = false; ///< True if the only way in is through a cracked wall, and no player starts here.

    bool hostile() const { return !posts.empty() || !waves.empty() || leader != nullptr; }
};

struct Item {
    enum class Type { Coffee, Card, Weapon, Clock, Secret };

    Type type;
    Cell cell;
};

/// A straight run of `!` tiles in the map, on which the stage's Machine hazard appears.
struct Strip {
    Cell first;
    Cell last;
};

struct Plan {
    static constexpr int kNoRoom = Enemy::kNoRoom;

    Conditions conditions;
    Location location = Location::CarPark;
    Task task = Task::Leave;
    Duty duty = Duty::Signature;
    Machine machine = Machine::Traffic;
    Weather weather = Weather::Plain;
    int damagePercent = 100;
    int bellSeconds = 0; ///< The time limit, or 0 if there is none.
    /// If above 0, a wave starts every `waveSteps` steps, cleared or not, and a room's list of waves repeats.
    int waveSteps = 0;
    /// If above 0, sparks close in on the starting room's middle, by a row or column in this many steps.
    int closingSteps = 0;
    std::vector<Weapon> weapons;
    Weapon weaponToFind = Weapon::Pen;
    std::vector<const Kind*> newKinds; ///< The kinds of enemy that this stage introduces with a hint.
    Stage::Words talk;
    Stage::Words reply;           ///< What the campus cat answers to `talk`.
    const Boon* secret = nullptr; ///< The upgrade that the secret gives for the rest of the stage, if any.
    std::vector<std::string> rows;
    Terrain terrain;
    Cell start;
    std::optional<Cell> exit;
    Paths wayOut; ///< The paths to `exit`, if there is one, as if every door and obstacle were open.
    std::optional<Cell> colleague;
    std::vector<Item> items;
    std::vector<Cell> stations;
    std::vector<Strip> strips;
    std::vector<Room> rooms;
    std::vector<int> roomIndices; ///< For each tile, row by row, its room's index in `rooms` or kNoRoom.

    /// Returns the map's character for the cell, or a space outside the map.
    char symbolAt(Cell cell) const {
        return terrain.contains(cell) && cell.column < std::ssize(rows[cell.row])
                   ? rows[cell.row][cell.column]
                   : ' ';
    }
    /// Returns the index in `rooms` of the cell's room, or kNoRoom. A door is in no room.
    int roomAt(Cell cell) const {
        return terrain.contains(cell) ? roomIndices[terrain.indexOf(cell)] : kNoRoom;
    }
    /// Returns the direction of the conveyor belt on this tile, or zero if there is none.
    Vec beltAt(Cell cell) const;
    bool isWet(Cell cell) const { return symbolAt(cell) == '_' || conditions.has(Twist::Ice); }
    bool isDark() const { return weather == Weather::Dark || conditions.has(Twist::Dark); }
    bool isWindy() const { return weather == Weather::Windy || conditions.has(Twist::Wind); }
};

/// Parses the text lines that follow `---` in a stage's file. Throws StageError if they are invalid.
Plan readPlan(const Stage& stage);
/// Parses the same lines, but with no `task:` and no exit, for a Plan with Task::Stay. Throws StageError.
Plan readRoomPlan(std::string_view text);

} // namespace petka::adventures

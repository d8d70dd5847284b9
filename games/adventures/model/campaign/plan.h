#pragma once

#include "common/core/stage/stage.h"
#include "games/adventures/model/campaign/tuning.h"

/// What a stage's file says: its map, and what happens on it. See docs/adventures-maps.md.
namespace petka::adventures {

enum class Place {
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

/// What wins. The exit is shut until every station is done, whatever the task.
enum class Task {
    Leave, ///< reach the exit
    Clear, ///< clear every room, and then leave
    Exam   ///< defeat the boss
};

/// What is done at a station, by standing at it. An upload runs by itself, while its computer is defended.
enum class Duty { Signature, Lamp, Upload, Chapter };

/// How long the work at a station takes.
constexpr int stepsFor(Duty duty) {
    constexpr std::array kSteps{stepsInSeconds(7), stepsInMs(900), stepsInSeconds(30), stepsInMs(1500)};
    return kSteps[static_cast<std::size_t>(duty)];
}

/// What comes along a strip of the floor.
enum class Machine { Traffic, Sparks, Press };
enum class Weather { Plain, Dark, Windy };

/// Furniture is wall to the rules, but belongs to the room that it stands in.
inline constexpr std::string_view kFurnitureSymbols = "TSOC";

struct Room {
    enum class Rule {
        Locks, ///< its doors shut until it is cleared
        Open,
        Watched ///< its lookouts are there from the start, and it locks only if they see someone
    };
    struct Post {
        const Kind* kind;
        Cell cell;
    };
    using Wave = std::vector<const Kind*>;

    Rule rule = Rule::Locks;
    Box bounds{};
    std::vector<Cell> cells{};
    std::vector<Cell> doors{};
    std::vector<Cell> cracks{}; ///< in its walls; a broken one is a door
    std::vector<Post> posts{};  ///< the first wave, which the map places
    std::vector<Wave> waves{};
    bool secret = false; ///< no door leads to it

    bool hostile() const { return !posts.empty() || !waves.empty(); }
};

struct Item {
    enum class Type { Coffee, Card, Weapon, Clock, Secret };

    Type type;
    Cell cell;
};

/// A straight run of tiles along which a machine works.
struct Strip {
    Cell first;
    Cell last;
};

struct Plan {
    static constexpr int kNoRoom = Enemy::kNoRoom;

    Place place = Place::CarPark;
    Task task = Task::Leave;
    Duty duty = Duty::Signature;
    Machine machine = Machine::Traffic;
    Weather weather = Weather::Plain;
    int damagePercent = 100;
    int bellSeconds = 0; ///< 0 if no bell will ring
    std::vector<Weapon> weapons;
    Weapon weaponToFind = Weapon::Pen;
    std::vector<const Kind*> newKinds; ///< those that the player meets here first
    Stage::Words talk;
    /// The lines that all but the talk is read from.
    std::string source;

    std::vector<std::string> rows;
    Terrain terrain;
    Cell start;
    std::optional<Cell> exit;
    std::optional<Cell> colleague;
    std::vector<Item> items;
    std::vector<Cell> stations;
    std::vector<Strip> strips;
    std::vector<Room> rooms;
    std::vector<int> roomIndices; ///< for each tile

    /// As the map has it; a blank beyond it.
    char symbolAt(Cell cell) const {
        return terrain.contains(cell) && cell.column < std::ssize(rows[cell.row])
                   ? rows[cell.row][cell.column]
                   : ' ';
    }
    /// kNoRoom for a wall or a door.
    int roomAt(Cell cell) const {
        return terrain.contains(cell) ? roomIndices[terrain.indexOf(cell)] : kNoRoom;
    }
    /// Which way a belt on this tile runs; zero if there is none.
    Vec beltAt(Cell cell) const;
    bool isWet(Cell cell) const { return symbolAt(cell) == '_'; }
};

/// Throws StageError.
Plan readPlan(const Stage& stage);

} // namespace petka::adventures

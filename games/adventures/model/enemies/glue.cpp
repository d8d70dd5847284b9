// A glue stick stays behind other enemies, and heals them faster than a pen can hurt them. Defeat it first.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::glue {
namespace {

constexpr Fixed kReachUnits = 420;
constexpr Fixed kShyUnits = 330;
constexpr int kMendSteps = stepsInMs(400);
constexpr int kMendHealth = 20;

/// Returns the wounded enemy within reach that has the least health, or null.
Enemy* patientOf(const Enemy& glue, Fight& fight) {
    Enemy* patient = nullptr;
    for (Enemy& other : fight.enemies)
        if (other.kind != glue.kind && other.present() && other.health < other.breed.health &&
            within(other.centre, glue.centre, kReachUnits) &&
            (patient == nullptr || other.health < patient->health))
            patient = &other;
    return patient;
}

/// While the glue heals an enemy, `glue.spot` is that enemy's position.
void act(Enemy& glue, Fight& fight) {
    const Vec target = fight.targetFrom(glue.centre);
    if (within(glue.centre, target, kShyUnits))
        flee(glue, fight);
    else if (!within(glue.centre, target, kShyUnits + kReachUnits / 2))
        chase(glue, fight);
    else
        glue.velocity = {};
    if (glue.age % kMendSteps != 0)
        return;
    Enemy* patient = patientOf(glue, fight);
    glue.setPose(patient == nullptr ? Pose::Moving : Pose::Attacking);
    if (patient == nullptr)
        return;
    glue.spot = patient->centre;
    patient->health = std::min(patient->breed.health, patient->health + kMendHealth);
    fight.report(Event::Kind::Mended, patient->centre);
}

} // namespace

constexpr Kind kKind{.id = "glue",
                     .letter = 'g',
                     .breed = {28, 130, 50, 0, 35},
                     .act = act,
                     .touch = Kind::Touch::Harmless,
                     .role = Kind::Role::Helper};

} // namespace petka::adventures::glue

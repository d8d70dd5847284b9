#include "games/adventures/view/semester/semester_words.h"

#include "common/text/stage_files.h"
#include "games/adventures/view/weapon_words.h"

namespace petka::adventures {
namespace {

struct SemesterWords {
    Q_DECLARE_TR_FUNCTIONS(Adventures)
};

} // namespace

Text nameOf(Reward reward) {
    switch (reward) {
    case Reward::Upgrade: return PHRASE("Adventures", "Upgrade");
    case Reward::Weapon: return PHRASE("Adventures", "Weapon");
    case Reward::Coffee: return PHRASE("Adventures", "Coffee");
    case Reward::Shop: return PHRASE("Adventures", "Kiosk");
    case Reward::Challenge: return PHRASE("Adventures", "Hard fight: upgrade and coins");
    case Reward::Event: return PHRASE("Adventures", "Surprise");
    case Reward::Exam: return PHRASE("Adventures", "Exam");
    }
    return {};
}

Text remarkOn(const Hall& hall, Reward reward) {
    switch (hall.happening) {
    case Happening::AllNighter:
        return PHRASE("Adventures", "Study all night, or sleep? I know what I would do.");
    case Happening::Parcel: return PHRASE("Adventures", "A parcel from home! The food, or the envelope?");
    case Happening::LostProperty:
        return PHRASE("Adventures", "Lost property. Take one thing; I saw nothing.");
    case Happening::Consultation:
        return PHRASE("Adventures", "The professor has a free minute. Ask about the exam, or show off?");
    case Happening::VendingMachine:
        return PHRASE("Adventures", "The vending machine works today. Nobody knows what it sells.");
    case Happening::NightShift:
        return PHRASE("Adventures", "They need someone for the night shift. It pays well, and it hurts.");
    case Happening::None: break;
    }
    return reward == Reward::Shop ? PHRASE("Adventures", "Buy all that you can pay for. No credit.") : Text();
}

Text ruleOf(int term) {
    if (term == 1)
        return PHRASE("Adventures", "An ordinary term. Win it to open a harder one.");
    switch (static_cast<TermRule>(term - 2)) {
    case TermRule::PartingShots: return PHRASE("Adventures", "Defeated enemies may fire a parting shot.");
    case TermRule::ColdCoffee:
        return PHRASE("Adventures", "The coffee is cold: everything heals half as much.");
    case TermRule::Assistants: return PHRASE("Adventures", "Glue and alarm clocks come to help the enemies.");
    case TermRule::TwoOffers: return PHRASE("Adventures", "You choose from two upgrades instead of three.");
    case TermRule::PowerCuts: return PHRASE("Adventures", "The power goes out in every third room.");
    case TermRule::UnmarkedDoors: return PHRASE("Adventures", "Only one door shows what is behind it.");
    case TermRule::OralExams: return PHRASE("Adventures", "Exams bring other enemies along.");
    case TermRule::FiveSlots: return PHRASE("Adventures", "Your bag holds only five upgrades.");
    case TermRule::Ringleaders: return PHRASE("Adventures", "Every second room has an enemy with a crown.");
    case TermRule::DoubleFinal: return PHRASE("Adventures", "Calculus sits in on the last exam.");
    }
    return {};
}

OfferWords wordsOf(const Offer& offer) {
    switch (offer.prize) {
    case Offer::Prize::Upgrade:
        if (offer.wrapped)
            return {SemesterWords::tr("Surprise"), SemesterWords::tr("Some upgrade is inside")};
        return {inCurrentLanguage(offer.boon->name)(), inCurrentLanguage(offer.boon->use)()};
    case Offer::Prize::Weapon: {
        const WeaponWords weapon = wordsOf(kWeapons[offer.amount]);
        return {weapon.name(), weapon.use()};
    }
    case Offer::Prize::Health:
        return {SemesterWords::tr("A break"), SemesterWords::tr("Health: +%1%").arg(offer.amount)};
    case Offer::Prize::Coins:
        return {SemesterWords::tr("%n coin(s)", nullptr, offer.amount),
                SemesterWords::tr("Spend them at a kiosk")};
    case Offer::Prize::Points: return {SemesterWords::tr("Showing off"), '+' + points(offer.amount)};
    case Offer::Prize::Hints:
        return {SemesterWords::tr("Hints"), SemesterWords::tr("The next exam is much weaker")};
    }
    return {};
}

QString placeOf(const RoomOrder& order) {
    if (order.isExam())
        return SemesterWords::tr("Month %1: the exam").arg(order.month() + 1);
    return SemesterWords::tr("Month %1, room %2")
        .arg(order.month() + 1)
        .arg(order.index % kRoomsPerMonth + 1);
}

QString termName(int term) {
    //: A level of difficulty of the Semester mode, from 1 to 11.
    return SemesterWords::tr("Term %1").arg(term);
}

} // namespace petka::adventures

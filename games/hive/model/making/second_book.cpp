#include "games/hive/model/making/books.h"
#include "games/hive/model/making/lessons.h"
#include "games/hive/model/shape.h"
#include "games/hive/model/solver.h"

#include <algorithm>
#include <set>

namespace petka::hive {
namespace {

/// A lesson is the easiest of so many levels that show it.
constexpr int kLessonChoice = 8;
/// The rest of a chapter is chosen from so many levels with each number of bees, from three to six.
constexpr int kChoiceOfEachSize = 24;

struct Rung {
    int grade = 0;
    Level level;
};

class BookMaker {
public:
    BookMaker(Seed seed, const std::vector<Level>& firstBook) : random_(seed) {
        for (const Level& level : firstBook)
            outlines_.insert(fingerprint(level.comb.cells()));
    }

    void addChapter(int chapter) {
        lastGrade_ = 0;
        for (int place = 0; place < kLessonsInChapter; ++place)
            addLesson(lessonOf(chapter, place));
        std::vector<Rung> pool;
        for (int bees = 3; bees <= 6; ++bees)
            for (int made = 0; made < kChoiceOfEachSize; ++made)
                pool.push_back(makeHarder(recipeOf(chapter, bees)));
        // One level of each grade is left, and the climb takes them at even steps.
        std::ranges::stable_sort(pool, {}, &Rung::grade);
        pool.erase(std::ranges::unique(pool, {}, &Rung::grade).begin(), pool.end());
        constexpr int kSteps = kLevelsInChapter - kLessonsInChapter;
        for (int step = 1; step <= kSteps; ++step)
            levels_.push_back(pool.at((pool.size() - 1) * step / kSteps).level);
    }

    const std::vector<Level>& levels() const { return levels_; }

private:
    Recipe recipeOf(int chapter, int bees) {
        if (chapter < std::ssize(kSpecialKinds))
            return {bees, {kSpecialKinds[chapter]}};
        return withSpecials(bees, std::max(2, bees - 2), random_);
    }

    /// Than the last lesson, and with an outline that is new.
    Rung makeHarder(const Recipe& recipe, const Lesson* shown = nullptr) {
        while (true) {
            const Level level = generate(recipe, random_);
            const int grade = gradeInTenths(level);
            if (grade > lastGrade_ && (shown == nullptr || shown->isTaughtBy(level)) &&
                !outlines_.contains(fingerprint(level.comb.cells()))) {
                if (shown == nullptr)
                    outlines_.insert(fingerprint(level.comb.cells()));
                return {grade, level};
            }
        }
    }

    // Small combs have few outlines, so only the chosen lesson uses one up.
    void addLesson(const Lesson& lesson) {
        std::vector<Rung> choice(kLessonChoice);
        for (Rung& each : choice)
            each = makeHarder(lesson.recipe, &lesson);
        const Rung easiest = std::ranges::min(choice, {}, &Rung::grade);
        lastGrade_ = easiest.grade;
        outlines_.insert(fingerprint(easiest.level.comb.cells()));
        levels_.push_back(easiest.level);
    }

    Random random_;
    std::set<Fingerprint> outlines_;
    std::vector<Level> levels_;
    int lastGrade_ = 0;
};

} // namespace

std::vector<Level> generateSecondBook(Seed seed, const std::vector<Level>& firstBook) {
    BookMaker maker(seed, firstBook);
    for (int chapter = 0; chapter < kLevelsInBook / kLevelsInChapter; ++chapter)
        maker.addChapter(chapter);
    return maker.levels();
}

} // namespace petka::hive

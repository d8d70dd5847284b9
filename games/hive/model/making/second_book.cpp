#include "games/hive/model/making/books.h"
#include "games/hive/model/making/lessons.h"
#include "games/hive/model/solver.h"
#include "games/hive/model/symmetry.h"

#include <algorithm>
#include <set>

namespace petka::hive {
namespace {

/// Each lesson is the easiest of this many candidates.
constexpr int kLessonChoice = 8;
/// The candidates generated for the rest of a chapter, for each number of bees from three to six.
constexpr int kChoiceOfEachSize = 24;

struct GradedLevel {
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
        for (int index = 0; index < kLessonsInChapter; ++index)
            addLesson(lessonOf(chapter, index));
        std::vector<GradedLevel> pool;
        for (int bees = 3; bees <= 6; ++bees)
            for (int made = 0; made < kChoiceOfEachSize; ++made)
                pool.push_back(makeHarder(recipeOf(chapter, bees)));
        // Keep one level of each grade, and pick the chapter's levels from those at even intervals.
        std::ranges::stable_sort(pool, {}, &GradedLevel::grade);
        pool.erase(std::ranges::unique(pool, {}, &GradedLevel::grade).begin(), pool.end());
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

    /// Generates a level that is harder than the last lesson, and has a new outline.
    GradedLevel makeHarder(const Recipe& recipe, const Lesson* shown = nullptr) {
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

    // Small combs have few distinct outlines, so only the chosen candidate's outline is marked as used.
    void addLesson(const Lesson& lesson) {
        std::vector<GradedLevel> choice(kLessonChoice);
        for (GradedLevel& each : choice)
            each = makeHarder(lesson.recipe, &lesson);
        const GradedLevel easiest = std::ranges::min(choice, {}, &GradedLevel::grade);
        lastGrade_ = easiest.grade;
        outlines_.insert(fingerprint(easiest.level.comb.cells()));
        levels_.push_back(easiest.level);
    }

    Random random_;
    std::set<std::string> outlines_;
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

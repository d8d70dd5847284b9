find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

add_compile_definitions(PETKA_PROGRAM="$<TARGET_FILE:petka>" PETKA_CLI="$<TARGET_FILE:petka-cli>"
                        PETKA_IDLE_TIME="$<TARGET_FILE:petka_idle_time>"
                        PETKA_KEY_NAMES="$<TARGET_FILE:petka_key_names>"
                        PETKA_LINK_PEER="$<TARGET_FILE:petka_link_peer>"
                        PETKA_SAVER="$<TARGET_FILE:petka_saver>" PETKA_SOURCE="${PROJECT_SOURCE_DIR}"
                        PETKA_BUILD="${PROJECT_BINARY_DIR}"
                        PETKA_SOUND_SERVER="${PROJECT_BINARY_DIR}/sound-server" PETKA_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

# The rules, without Qt.
petka_sources(sources common/core common/core/workshop common/cup common/round common/audio games/*/model)
add_executable(petka_rule_tests ${sources})
target_link_libraries(petka_rule_tests PRIVATE petka_models petka_cup petka_audio GTest::gtest_main)
target_precompile_headers(petka_rule_tests PRIVATE <gtest/gtest.h> <algorithm> <vector>)
set(long_tests *Balance.*:*.ItLastsAFewMinutesAndEnds:*.TwoComputersPassEveryStageTogether:Semester.TwoComputers*)
add_test(NAME rules COMMAND petka_rule_tests --gtest_brief=1 --gtest_filter=-${long_tests})
add_test(NAME balance COMMAND petka_rule_tests --gtest_brief=1 --gtest_filter=${long_tests})

add_executable(petka_recorded_runs recorded/main.cpp)
target_link_libraries(petka_recorded_runs PRIVATE petka_commands petka_resources)
add_test(NAME recorded_runs COMMAND petka_recorded_runs ${CMAKE_CURRENT_SOURCE_DIR}/data/recorded)

add_library(petka_difficulty_table STATIC difficulty/challenge_balance.cpp difficulty/cup_balance.cpp difficulty/difficulty.cpp difficulty/mode_balance.cpp
            difficulty/run_balance.cpp)
target_link_libraries(petka_difficulty_table PUBLIC petka_text)
add_executable(petka_difficulty difficulty/main.cpp)
target_link_libraries(petka_difficulty PRIVATE petka_difficulty_table petka_commands petka_resources)
add_test(NAME difficulty COMMAND petka_difficulty --sample campaigns modes runs daily)
add_test(NAME cup_balance COMMAND petka_difficulty --sample cup)
set_tests_properties(difficulty cup_balance PROPERTIES PROCESSORS 2)

# Forms, the shell and the programs: each <name>_test.cpp is one Qt Test suite of one program.
petka_sources(sources support app app/cli app/shell app/shell/cup app/shell/rivals app/shell/workshop common/game common/paint common/replay
              common/storage common/text games/*/view games/*/view/* window)
add_executable(petka_form_tests ${sources})
target_link_libraries(petka_form_tests PRIVATE petka_shell petka_commands petka_difficulty_table Qt6::Network Qt6::Test SDL2::SDL2)
target_compile_definitions(petka_form_tests PRIVATE $<$<BOOL:${PETKA_SANITIZE}>:PETKA_SANITIZED>)
target_precompile_headers(petka_form_tests PRIVATE <QTest> <QApplication> <QMainWindow> <QPainter> <QLabel>
                          <QPushButton> <QMenu> <QBoxLayout> <QProcess> <deque>)
list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
foreach(source IN LISTS sources)
    string(REGEX REPLACE ".*/(.*)_test\\.cpp" "\\1" suite ${source})
    if(suite STREQUAL full_disk)
        set(launcher ${CMAKE_CURRENT_SOURCE_DIR}/support/in_own_mounts)
    endif()
    add_test(NAME ${suite} COMMAND ${launcher} $<TARGET_FILE:petka_form_tests> ${suite})
    unset(launcher)
    set_tests_properties(${suite} PROPERTIES TIMEOUT 600)
endforeach()
foreach(scale 1.5 2)
    add_test(NAME pointer_at_${scale} COMMAND petka_form_tests pointer)
    set_tests_properties(pointer_at_${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()
# The longest suites start first, so that none is left running alone at the end.
set_tests_properties(front_screens rules saved_round two_processes PROPERTIES COST 100)
set_tests_properties(keyboard real_window session PROPERTIES RUN_SERIAL ON)
# The sanitizers would find nothing more in these. The first three play the same rules for hours of game time, and the
# other two drive the same program as `real_window`.
set(unsanitized balance cup_balance difficulty keyboard session)
set_tests_properties(${unsanitized} PROPERTIES DISABLED ${PETKA_SANITIZE})
# .ci/run runs the suites with this label in the optimised build, and all but the five above under the sanitizers. The
# label is also on those that try only a sample under the sanitizers, and on two that check the optimised programs.
set_tests_properties(${unsanitized} controls cup_screens front_screens kits workshop_screens repaint saved_round two_processes recorded_runs real_window
                     PROPERTIES LABELS optimised)
set_target_properties(petka_form_tests PROPERTIES AUTOMOC ON)
add_dependencies(petka_form_tests petka-sound)
# Optimising the tests' own code takes longer than it saves.
target_compile_options(petka_rule_tests PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_options(petka_form_tests PRIVATE $<$<CONFIG:Release>:-O0>)

# The programs for Windows, which `./run windows` has to make first.
add_executable(petka_wine_tests EXCLUDE_FROM_ALL wine/wine_test.cpp support/main.cpp window/desktop.cpp window/x_server.cpp)
target_link_libraries(petka_wine_tests PRIVATE petka_shell petka_commands Qt6::Network Qt6::Test)
set_target_properties(petka_wine_tests PROPERTIES AUTOMOC ON)
add_dependencies(petka_wine_tests petka petka-cli)

add_executable(petka_monkey EXCLUDE_FROM_ALL monkey/monkey_test.cpp support/main.cpp support/rig.cpp)
target_link_libraries(petka_monkey PRIVATE petka_shell petka_commands Qt6::Test SDL2::SDL2)
set_target_properties(petka_monkey PROPERTIES AUTOMOC ON)
add_dependencies(petka_monkey pads)

add_executable(petka_key_names key_names/main.cpp)
target_link_libraries(petka_key_names PRIVATE petka_input)

add_executable(petka_idle_time idle_time/main.cpp)
target_link_libraries(petka_idle_time PRIVATE petka_input Qt6::Test SDL2::SDL2 xcb-screensaver)
add_dependencies(petka_idle_time pads)
add_dependencies(petka_key_names wayland)

add_executable(petka_saver saver/main.cpp)
target_link_libraries(petka_saver PRIVATE petka_storage)

petka_sources(sources bench)
add_executable(petka_benchmarks EXCLUDE_FROM_ALL ${sources})
target_link_libraries(petka_benchmarks PRIVATE petka_shell benchmark::benchmark)

add_executable(petka_sound_bench EXCLUDE_FROM_ALL sound_bench/main.cpp)
target_link_libraries(petka_sound_bench PRIVATE petka_audio)
add_dependencies(petka_sound_bench petka-sound)

# Real fuzzers need Clang and a build of their own. This only keeps them compiling: all as one file, in which each
# `tryInput` gets a name of its own.
if(NOT PETKA_SANITIZE)
    petka_sources(sources fuzz)
    add_library(petka_fuzzer_sources OBJECT ${sources})
    target_link_libraries(petka_fuzzer_sources PRIVATE Qt6::Widgets nlohmann_json::nlohmann_json)
    target_compile_options(petka_fuzzer_sources PRIVATE -O0)
    set_target_properties(petka_fuzzer_sources PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 UNITY_BUILD_UNIQUE_ID tryInput)
endif()

add_executable(petka_picking EXCLUDE_FROM_ALL picking/main.cpp)
target_link_libraries(petka_picking PRIVATE tetris_model)

# One side of a game on two computers, with no window and a quick clock.
add_executable(petka_link_peer link_peer/main.cpp)
target_link_libraries(petka_link_peer PRIVATE tetris_model Qt6::Core)
add_dependencies(petka_link_peer network)

add_executable(petka_pictures EXCLUDE_FROM_ALL pictures/main.cpp)
target_link_libraries(petka_pictures PRIVATE petka_shell)
add_executable(petka_sheets EXCLUDE_FROM_ALL sheets/main.cpp)
target_link_libraries(petka_sheets PRIVATE petka_shell)

# Petka beside its peers, measured from outside.
add_executable(petka_floor EXCLUDE_FROM_ALL peers/floor/main.cpp)
target_link_libraries(petka_floor PRIVATE Qt6::Widgets)
petka_sources(sources peers)
add_executable(petka_peers EXCLUDE_FROM_ALL window/x_server.cpp ${sources})
target_link_libraries(petka_peers PRIVATE Qt6::Core nlohmann_json::nlohmann_json X11 Xdamage Xext Xtst)
target_compile_definitions(petka_peers PRIVATE PETKA_FLOOR="$<TARGET_FILE:petka_floor>")
add_dependencies(petka_peers petka petka_floor)

add_subdirectory(lint)

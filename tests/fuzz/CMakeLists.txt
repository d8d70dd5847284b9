# A fuzzer for each parser: NAME.cpp, with its first inputs in seeds/NAME.
add_custom_target(petka_fuzzers)
file(GLOB parsers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/seeds seeds/*)
foreach(parser IN LISTS parsers)
    add_executable(fuzz_${parser} ${parser}.cpp)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzz_${parser} PRIVATE petka_shell petka_commands)
    add_dependencies(petka_fuzzers fuzz_${parser})
endforeach()

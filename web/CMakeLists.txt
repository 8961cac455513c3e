find_program(NODE node)
find_program(NPM npm)
if(NOT NODE OR NOT NPM)
    message(FATAL_ERROR "The web app needs Node and npm. Install them, or pass -DHUNCH_WEB=OFF.")
endif()

# Only what the bundle needs is installed, and into the build folder.
set(modules ${CMAKE_CURRENT_BINARY_DIR}/node_modules)
configure_file(package.json package.json COPYONLY)
configure_file(package-lock.json package-lock.json COPYONLY)
add_custom_command(
    OUTPUT ${modules}/.package-lock.json
    COMMAND ${NPM} ci --omit=dev --ignore-scripts --no-audit --no-fund --prefer-offline --loglevel=error
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/package-lock.json
    COMMENT "Installing the web app's packages"
    VERBATIM)

set(site ${HUNCH_ASSETS}/web)
configure_file(index.html ${site}/index.html COPYONLY)
configure_file(icon.svg ${site}/icon.svg COPYONLY)

list(TRANSFORM HUNCH_TRANSLATIONS REPLACE ".+" "${site}/screens-\\0.json" OUTPUT_VARIABLE screens)
file(GLOB screen_sources CONFIGURE_DEPENDS screens/* ../languages/*.json ../languages/screens/*.json)
add_custom_command(
    OUTPUT ${screens} ${site}/language-names.js
    COMMAND ${modules}/.bin/esbuild screens/build.ts --bundle --platform=node --format=esm
            --outfile=${CMAKE_CURRENT_BINARY_DIR}/screens.mjs --log-level=warning
    COMMAND ${NODE} ${CMAKE_CURRENT_BINARY_DIR}/screens.mjs ${PROJECT_SOURCE_DIR}/languages ${site}
    DEPENDS ${modules}/.package-lock.json ${screen_sources}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMENT "Checking the screens' words"
    VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/* engine/* worker/* ../languages/screens/en.json)
add_custom_command(
    OUTPUT ${site}/main.js ${site}/main.css
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${modules}
            ${modules}/.bin/esbuild src/main.tsx --bundle --minify
            --target=chrome108,firefox121,safari16,ios16 --inject:${site}/language-names.js
            --outdir=${site} --log-level=warning
    DEPENDS ${modules}/.package-lock.json ${sources} ${site}/language-names.js tsconfig.json package.json
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMENT "Bundling the web app"
    VERBATIM)

add_custom_target(web_app DEPENDS ${site}/main.js ${site}/main.css)
set(HUNCH_WEB_FILES ${site}/index.html ${site}/icon.svg ${site}/main.js ${site}/main.css ${screens}
    PARENT_SCOPE)

# The packages that end up in the bundle, whose licences are installed with the program.
set(HUNCH_WEB_PACKAGES preact @dicebear/core @dicebear/avataaars PARENT_SCOPE)
set(HUNCH_WEB_MODULES ${modules} PARENT_SCOPE)

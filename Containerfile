# Builds the Debian package, then installs only that. See docs/install.md.
FROM debian:12-slim AS build
WORKDIR /hunch
# The packages come first, so that a change to the code keeps their layer.
COPY scripts/packages.sh scripts/
RUN bash -c 'source scripts/packages.sh && \
    install_missing ca-certificates:deb "${BUILD_PACKAGES[@]}" "${DEB_PACKAGES[@]}"'
COPY . .
RUN cmake --preset release && cmake --build build --target package && mv build/hunch_*.deb /hunch.deb

FROM debian:12-slim
COPY --from=build /hunch.deb /tmp/
RUN apt-get update && apt-get install -y --no-install-recommends /tmp/hunch.deb && \
    rm -rf /tmp/hunch.deb /var/lib/apt/lists/* && \
    useradd --uid 10001 --user-group --home-dir /data --shell /usr/sbin/nologin hunch && \
    install -d -o hunch -g hunch -m 700 /data

USER 10001:10001
ENV HUNCH_DB=/data/hunch.db LANG=C.UTF-8
WORKDIR /data
VOLUME /data
EXPOSE 8020
ENTRYPOINT ["hunch"]
# Off loopback the server is shared: its owner needs the token, and it answers only to localhost,
# to IP addresses, and to the names in --url and --allow-host.
CMD ["serve", "--host", "0.0.0.0"]

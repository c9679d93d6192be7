# From the repository's root: docker build --file docker/Dockerfile .
ARG BASE=python:3.11-slim

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
RUN python -m venv /opt/riddlestack
WORKDIR /source
COPY requirements/base.txt requirements/
RUN /opt/riddlestack/bin/pip install --requirement requirements/base.txt
COPY . .
RUN /opt/riddlestack/bin/pip install --no-deps . \
    && /opt/riddlestack/bin/pip uninstall --yes pip setuptools

FROM ${BASE}
RUN useradd --uid 10001 --no-create-home --home-dir /data riddlestack \
    && install --directory --owner riddlestack --group riddlestack --mode 700 /data /backups
COPY --from=build /opt/riddlestack /opt/riddlestack
ENV PATH=/opt/riddlestack/bin:$PATH PYTHONUNBUFFERED=1 RIDDLESTACK_DATA=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["riddlestack", "serve", "--host", "0.0.0.0", "--port", "8000"]
